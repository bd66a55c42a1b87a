title: The node cannot lay the tasks out on the CPUs it was given
match:
  - Unable to layout tasks on given cpus
  - bits in avail_map for
  - bits in avail_map, threads_per_core requires
  - phrase: "sync loop not progressing"
    with_any: [slurm, cons_res, cons_tres, core_bitmap, "error:"]
  - "failed to distribute tasks (bind_type"
cause: The step has fewer usable CPUs on a node than its tasks and thread options need, or the node's sockets, cores and threads in slurm.conf differ from the hardware.
steps:
  - do: Compare the configured layout with the real one.
    run: scontrol show node {node} | grep -E 'Socket|Thread'; srun -w {node} lscpu
changes:
  - by: user
    do: Give the same `--threads-per-core` or `--hint` and `--cpus-per-task` to the job and to srun, or run fewer tasks per node.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/task/affinity/dist_tasks.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "srun: error: Task launch for StepId=6111.0 failed on node cn04: Unable to layout tasks on given cpus"
