title: Slurm ignores the job's request for specialised cores
weight: warning
match: since it's not allowed by configuration (AllowSpecResourcesUsage
cause: The site does not let jobs change which cores are set aside for the system, so `--core-spec` (`-S`) or `--thread-spec` has no effect.
changes:
  - by: user
    do: Remove the option.
    basis: suggested
  - by: admin
    file: slurm.conf
    set: AllowSpecResourcesUsage=YES
    apply: scontrol reconfigure
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_opt.c
examples: "sbatch: error: Ignoring -S since it's not allowed by configuration (AllowSpecResourcesUsage = No)"
