title: A Snakemake MPI rule needs exactly one task count
match:
  - For MPI jobs, please specify either 'tasks_per_node' or 'tasks'
  - For MPI jobs, 'tasks_per_node' must be greater than 1
  - For MPI jobs, 'tasks' must be greater than 1
cause: A rule with the `mpi` resource needs `tasks` or `tasks_per_node`, above 1. A profile's default resources may have added the second.
changes:
  - by: user
    do: Set one of the two, or drop `mpi` from a rule that runs a single process.
    basis: upstream
sources: https://github.com/snakemake/snakemake-executor-plugin-slurm/blob/main/snakemake_executor_plugin_slurm/submit_string.py
examples: "WorkflowError: For MPI jobs, 'tasks' must be greater than 1."
