title: The step's layout does not fit in the job's allocation
match:
  - "Unable to create step for job {job}: Requested node configuration is not available"
  - "Unable to create job step: Requested node configuration is not available"
  - Cannot request more threads per core than the job allocation
  - Task count specification invalid
  - Task distribution specification invalid
cause: srun wants nodes, CPUs per task, threads per core or a distribution that the allocation does not offer. With only `--ntasks`, a job may get few CPUs on some of its nodes.
steps:
  - do: Compare the nodes and their CPU_IDs with the srun line and its host list.
    run: scontrol -d show job {job}
changes:
  - by: user
    do: Give the job the shape that the step needs (`--nodes`, `--ntasks-per-node`, `--cpus-per-task`, `--threads-per-core`), and name only allocated nodes in `--nodelist`.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "srun: error: Unable to create step for job 6103: Requested node configuration is not available"
