title: The option is reserved for root
match:
  - "--uid only permitted by root user"
  - "--gid only permitted by root user"
  - Use of --slurmd-debug is allowed only for root
  - Invalid --nice value
  - Nice value must be non-negative
cause: Only administrators may submit as someone else, raise a job's priority with a negative `--nice`, or turn on slurmd debugging.
changes:
  - by: user
    do: Remove the option. To write files under another of your groups, run `newgrp` before you submit.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_opt.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "sbatch: error: --gid only permitted by root user"
