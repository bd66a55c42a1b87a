title: Snakemake has no account, time or memory to give Slurm
weight: warning
match:
  - Unable to guess SLURM account
  - No SLURM account given, trying to guess
  - not able to get a SLURM account via sacct
  - No wall time information given
  - No job memory information
cause: The rule has no `slurm_account`, `runtime` or `mem_mb` resource, so the cluster's defaults apply. They may be too small, or be refused.
changes:
  - by: user
    do: Set defaults on the command line or in the profile.
    apply: snakemake --executor slurm --default-resources slurm_account={account} runtime={minutes} mem_mb={megabytes}
    basis: upstream
sources: https://github.com/snakemake/snakemake-executor-plugin-slurm/blob/main/snakemake_executor_plugin_slurm/__init__.py
examples: No wall time information given. This might or might not work on your cluster.
