title: The option counts only when the job is allocated
weight: warning
match:
  - for a job step within an existing job
  - because it can only be specified at job allocation time
  - "--begin is ignored because nodes are already allocated"
cause: srun is running inside an existing job, where options such as `--x11`, `--core-spec`, `--network` and `--gpus-per-socket` have no effect.
changes:
  - by: user
    do: Move the option to `salloc` or the `#SBATCH` lines.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/src/srun/srun_job.c
examples: "srun: error: Ignoring --x11 option for a job step within an existing job. Set x11 options at job allocation time."
