title: A shell loop with srun stops after its first round
symptoms:
  - while read loop with srun only processes the first line
  - bash loop over a file stops after the first srun
  - srun swallows stdin so the remaining commands never run
  - only one iteration of my loop executes when it calls srun
  - sbatch script reading a sample list runs srun for just one sample
cause: srun forwards standard input to its tasks, so it swallows the rest of the loop's input.
changes:
  - by: user
    apply: srun {program} < /dev/null
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/api/step_io.c
