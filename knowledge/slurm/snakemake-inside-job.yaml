title: Snakemake is submitting jobs from inside a Slurm job
weight: warning
match: You are running snakemake in a SLURM job context
symptoms:
  - snakemake works from the login node but misbehaves when itself run by sbatch
  - jobs submitted from within a slurm job inherit the parent's resources
cause: Its jobs may inherit the outer job's `SLURM_*` variables, which can clash with their own memory, CPU and binding settings.
changes:
  - by: user
    do: Run Snakemake on a login node, in tmux, if the site allows it. Otherwise go on, and suspect this first if srun reports conflicting options.
    basis: upstream
sources: https://github.com/snakemake/snakemake-executor-plugin-slurm/blob/main/snakemake_executor_plugin_slurm/__init__.py
examples: You are running snakemake in a SLURM job context. This is not recommended, as it may lead to unexpected behavior.
