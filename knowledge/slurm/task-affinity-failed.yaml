title: slurmstepd could not bind a task to its CPUs
match:
  - Failed to invoke task plugins
  - infinite loop broken while trying to provision compute elements
  - phrase: sched_setaffinity({args...}) failed
    with_any:
      - slurmstepd
      - slurmd
  - "hwloc_get_obj_below_by_type() failing"
  - phrase: "unable to set taskset"
    with_any: [slurmstepd, "task/cgroup"]
gives_way_to:
  - slurm/cpu-bind-outside-allocation
cause: The CPUs that Slurm chose are not available to the task. The node's layout in slurm.conf is wrong, CPUs are offline, or slurmd itself is confined, as in a container.
steps:
  - do: Compare the hardware, the configuration and slurmd's own CPU list.
    run: slurmd -C; scontrol show node {node}; taskset -cp $(pgrep -ox slurmd)
changes:
  - by: user
    do: Try `srun --cpu-bind=none` meanwhile.
    basis: suggested
  - by: admin
    do: Match the NodeName line to `slurmd -C`, use `TaskPlugin=task/cgroup,task/affinity`, and start slurmd with all CPUs.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/task.c
  - https://github.com/SchedMD/slurm/blob/slurm-20-11-8-1/src/plugins/task/cgroup/task_cgroup_cpuset.c
  - https://github.com/bihealth/bih-cluster/blob/main/bih-cluster/docs/help/faq.md
examples:
  - "slurmstepd: error: Failed to invoke task plugins: task_p_pre_launch error"
  - "slurmstepd: error: task[3] unable to set taskset '0x0'"
