title: The job names a partition that does not exist
match:
  - "invalid partition specified: {partition}"
  - Invalid partition name specified
cause: This cluster has no partition of that name. Scripts copied from another site, renamed partitions, letter case and variables in `#SBATCH` lines (never expanded) are the usual reasons.
steps:
  - do: List the partitions; `*` marks the default.
    run: sinfo --all --summarize
  - do: If the script is right, look for a variable that overrides it.
    run: env | grep -E '^(SBATCH|SALLOC|SLURM)_PARTITION'
changes:
  - by: user
    do: Name a listed partition, or drop the option to get the default. Workflow tools call it the queue, and pipelines often ship with their authors' names in a profile or config file.
    file: job script
    set: "#SBATCH --partition={name}"
    values: {name: a partition that sinfo lists}
    basis: reproduced
    tested_on: Slurm 22.05 and Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "sbatch: error: invalid partition specified: short\nsbatch: error: Batch job submission failed: Invalid partition name specified"
