title: A Slurm plugin failed to start
role: fallback
match:
  - Couldn't load specified plugin name for {plugin}
  - phrase: cannot create {type} context for {plugin}
    with_any: [slurm, sbatch, srun, salloc, squeue, sinfo, scontrol, sacct, plugin]
  - phrase: failed to initialize {type} plugin
    with_any:
      - slurmctld
      - slurmd
      - slurmdbd
  - Unable to initialize {type} accounting storage plugin
  - failed to initialize node selection plugin
  - "cannot create auth context for"
  - "cannot create cred context for"
  - "cannot create select context for"
  - "Unable to initialize jobacct_gather"
cause: "The line before this one says why: a missing library, a version mismatch, or a mistake in the plugin's own configuration."
steps:
  - by: admin
    do: Run the daemon in the foreground (slurmd and slurmdbd take the same flags) and paste its first error.
    run: slurmctld -D -vv
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/plugin.c
examples:
  - "slurmctld: fatal: failed to initialize job_submit plugin"
