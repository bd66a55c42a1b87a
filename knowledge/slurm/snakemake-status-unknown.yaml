title: Snakemake cannot get its jobs' status from sacct
match:
  - Unable to get the status of all active jobs that should be
  - sacct doesn't report them any more
symptoms:
  - snakemake cannot check slurm job status on a cluster without accounting
  - snakemake slurm executor hangs because sacct returns nothing
  - snakemake keeps retrying its slurm status query and never proceeds
  - snakemake keeps polling sacct and never sees its jobs complete
cause: The Slurm executor follows jobs through the accounting database, which is off, unreachable or lagging.
steps:
  - do: This must list your recent jobs.
    run: sacct -X -S now-1hour
changes:
  - by: user
    do: If it does not, tell the administrators. Recent plugin versions can also poll squeue instead.
    basis: suggested
sources: https://github.com/snakemake/snakemake-executor-plugin-slurm/blob/main/snakemake_executor_plugin_slurm/__init__.py
examples: Unable to get the status of all active jobs that should be in slurmdbd, even after 5 attempts.
