title: A shell loop with srun stops after its first round
symptoms:
  - while read loop with srun only processes the first line
cause: srun forwards standard input to its tasks, so it swallows the rest of the loop's input.
changes:
  - by: user
    apply: srun {program} < /dev/null
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/api/step_io.c
