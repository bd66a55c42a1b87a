title: Slurm ignores --hint because other binding options are set
weight: warning
match:
  - Following options are mutually exclusive with --hint
  - "Following options are mutually exclusive: --hint"
  - are mutually exclusive. Ignoring --hint
  - Ignoring SLURM_HINT
cause: "`--hint` is shorthand for thread and binding options, and gives way when `--cpu-bind`, `--threads-per-core`, `--ntasks-per-core` or `-B` is given too. The job runs, perhaps with another placement."
changes:
  - by: user
    do: Drop `--hint` and unset `SLURM_HINT`. For one thread per core, use `--threads-per-core=1`.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/slurm-23-02-7-1/src/common/slurm_opt.c
  - https://slurm.schedmd.com/srun.html
examples: "srun: --hint and --cpu-bind (other than --cpu-bind=verbose) are mutually exclusive. Ignoring --hint."
