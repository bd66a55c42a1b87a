title: The program asked for CPUs or memory nodes that the job does not own
weight: broad
match:
  - "failed to set pid {pid}'s affinity: Invalid argument"
  - "sched_setaffinity: Invalid argument"
  - "set_mempolicy: Invalid argument"
  - "mbind: Invalid argument"
  - "libnuma: Warning: node argument {number} is out of range"
  - "libnuma: Warning: node argument {number} out of range"
  - "libnuma: Warning: cpu argument {number} is out of range"
  - "libnuma: Warning: cpu argument {number} out of range"
gives_way_to: [slurm/*, openmpi/*, mpich/*, intelmpi/*, mvapich/*]
cause: The numbers given to `taskset`, `numactl` or the program lie outside the job's cpuset or do not exist on this node. On a shared node, your cores seldom start at 0.
steps:
  - do: Inside the job, see what it may use.
    run: grep _allowed_list /proc/self/status
changes:
  - by: user
    do: Drop the fixed numbers and let the launcher bind (`srun --cpu-bind=cores`), or ask for the whole node.
    basis: suggested
sources:
  - https://github.com/numactl/numactl/blob/master/libnuma.c
  - https://github.com/util-linux/util-linux/blob/master/schedutils/taskset.c
examples: "taskset: failed to set pid 4410's affinity: Invalid argument"
