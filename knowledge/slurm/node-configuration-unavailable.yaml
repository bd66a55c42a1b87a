title: No node in the partition can satisfy the request
weight: broad
match:
  - Requested node configuration is not available
  - "never runnable in partition"
  - "sbatch: error: {message...} sbatch: error: Batch job submission failed: Requested node configuration is not available"
cause: Even when idle, no node of the partition has this combination of CPUs, memory, GPUs and features. Asking for GPUs in a CPU partition, or for all of a node's nominal memory, is typical. From srun inside a job, it means that the step wants more than the job holds.
steps:
  - do: Compare the request with each kind of node (memory in MB). `--mem-per-cpu` counts once for every CPU.
    run: sinfo -e -o '%20P %6D %6c %10m %30G %f'
  - do: Drop one option at a time until the dry run passes; that option is the obstacle.
    run: sbatch --test-only {script}
changes:
  - by: user
    do: Lower `--mem`, `--cpus-per-task`, `--ntasks-per-node` or `--gres` to fit one node, correct `--constraint`, or choose the `--partition` that has such nodes.
    file: job script
    set: "#SBATCH --{option}={amount}"
    values: {option: the one that asks for more than any node has, amount: no more than sinfo lists for one node}
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    when: sinfo shows less than the hardware has, such as 1 CPU or 1 MB
    do: Give the NodeName line the `CPUs`, `RealMemory` and `Gres` that the node has (`slurmd -C`), then restart slurmctld and slurmd.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "sbatch: error: Batch job submission failed: Requested node configuration is not available"
