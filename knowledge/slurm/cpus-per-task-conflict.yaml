title: srun inherits two different CPU counts per task
match:
  - cpus-per-task set by two different environment variables
  - phrase: set by two different environment variables
    with_any: [SLURM_TRES_PER_TASK]
  - You can not have --tres-per-task
cause: "`SLURM_CPUS_PER_TASK` and `SLURM_TRES_PER_TASK` disagree. One came from an enclosing job or was set by the script, or Slurm raised the CPU count to cover the memory request."
steps:
  - do: Run this just before srun.
    run: env | grep -E 'CPUS_PER_TASK|TRES_PER_TASK'
changes:
  - by: user
    do: State the count on the srun line, which overrides both.
    apply: srun --cpus-per-task={cpus} {program}
    basis: reproduced
    tested_on: Slurm 24.11
  - by: user
    when: you submit from inside another job, or cannot edit the srun line
    apply: unset SLURM_CPUS_PER_TASK SLURM_TRES_PER_TASK
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_opt.c
  - https://github.com/FairRootGroup/DDS/issues/490
examples: "srun: fatal: cpus-per-task set by two different environment variables SLURM_CPUS_PER_TASK=8 != SLURM_TRES_PER_TASK=cpu=4"
