title: srun sees two different kinds of memory request
match:
  - SLURM_MEM_PER_CPU, SLURM_MEM_PER_GPU, and SLURM_MEM_PER_NODE are mutually exclusive
  - SLURM_MEM_PER_NODE are mutually exclusive
  - "--mem, --mem-per-cpu, and --mem-per-gpu are mutually exclusive"
  - "--mem and --mem-per-cpu are mutually exclusive"
cause: A job may give its memory in one way only. When the message names variables, the job was usually submitted from inside another job and inherited that job's `SLURM_MEM_PER_*` beside its own.
steps:
  - do: Run this just before srun; only one variable may be set.
    run: env | grep SLURM_MEM_PER
changes:
  - by: user
    do: Submit from a login shell, or clear the variables before sbatch or srun.
    apply: unset SLURM_MEM_PER_CPU SLURM_MEM_PER_GPU SLURM_MEM_PER_NODE
    basis: reproduced
    tested_on: Slurm 24.11
  - by: user
    when: the message names options
    do: Keep one of `--mem`, `--mem-per-cpu` and `--mem-per-gpu`, counting those that a workflow tool adds.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_opt.c
  - https://github.com/SMTG-Bham/ShakeNBreak/issues/66
  - https://github.com/mila-iqia/mila-docs/blob/master/all_docs_condensed.md
examples:
  - "srun: fatal: SLURM_MEM_PER_CPU, SLURM_MEM_PER_GPU, and SLURM_MEM_PER_NODE are mutually exclusive."
  - "srun: error: --mem and --mem-per-cpu are mutually exclusive"
