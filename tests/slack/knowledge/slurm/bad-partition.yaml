title: There is no partition {name}
match: "invalid partition specified: {name}"
cause: The job asked for {name}, which this cluster does not have.
changes:
  - by: user
    do: Name a partition that `sinfo` lists.
    basis: upstream
sources: https://slurm.schedmd.com/sbatch.html
examples: "sbatch: error: invalid partition specified: gpux"
