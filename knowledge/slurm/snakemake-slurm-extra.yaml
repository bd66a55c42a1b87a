title: Snakemake sets that sbatch option itself
match: option is not allowed in the 'slurm_extra' parameter
cause: Newer versions of the Slurm executor refuse, in `slurm_extra`, the options that they build from resources. Older profiles often have them there.
changes:
  - by: user
    do: Take the option out of `slurm_extra` and use its resource, such as `runtime`, `mem_mb`, `slurm_partition`, `slurm_account` or `gres`.
    basis: upstream
sources: https://github.com/snakemake/snakemake-executor-plugin-slurm/blob/main/snakemake_executor_plugin_slurm/validation.py
examples: "The --partition option is not allowed in the 'slurm_extra' parameter."
