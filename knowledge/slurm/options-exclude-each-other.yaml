title: Two of the options given cannot be used together
match:
  - --async and --pty are mutually exclusive
  - --immediate and --async are mutually exclusive
  - --relative not allowed with -w,--nodelist
  - --relative option invalid for job allocation request
  - Cannot specify both --burst-buffer and --bbf
  - Cannot specify both --bb and --bbf
  - Both --core-spec and --thread-spec set using environment variables
cause: Slurm takes only one of the two options that the message names, and `--relative` only inside an existing job. One of the pair may come from a variable.
steps:
  - do: Look for options that are set in the environment.
    run: env | grep -E '^(SLURM|SRUN|SBATCH|SALLOC)_'
changes:
  - by: user
    do: Remove one of the two, or unset its variable.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/srun/opt.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_opt.c
examples: "srun: error: -r,--relative not allowed with -w,--nodelist or -x,--exclude."
