title: The node count does not fit the partition or the task count
match:
  - Node count specification invalid
  - Job size specification needs to be provided
cause: The job needs more nodes than the partition has or allows (`MaxNodes`), fewer than `MinNodes`, or `--nodes` contradicts `--ntasks` and `--ntasks-per-node`.
steps:
  - do: Compare with `MinNodes`, `MaxNodes` and `TotalNodes`.
    run: scontrol show partition {partition}
changes:
  - by: user
    do: Set `--nodes` within those bounds, so that nodes times tasks per node equals the task count, or use a multi-node partition.
    file: job script
    set: "#SBATCH --nodes={count}"
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://github.com/firemodels/fds/issues/8639
examples: "sbatch: error: Batch job submission failed: Node count specification invalid"
