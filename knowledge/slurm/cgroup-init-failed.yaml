title: Slurm's cgroup plugin did not start
role: fallback
match:
  - Unable to initialize cgroup plugin
  - cannot create cgroup context for
  - cannot create proctrack context for proctrack/cgroup
  - cannot create task context for task/cgroup
  - Couldn't load specified plugin name for cgroup/v2
  - Couldn't load specified plugin name for proctrack/cgroup
  - Couldn't load specified plugin name for task/cgroup
cause: The error just above says why. Usually the host's cgroup version does not suit this Slurm, the v2 plugin was not built, or a container lacks dbus or a writable hierarchy.
steps:
  - by: admin
    do: Paste the first error, with the cgroup type (`cgroup2fs` is v2).
    run: stat -fc %T /sys/fs/cgroup; slurmd -D -vv
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/interfaces/cgroup.c
  - https://github.com/stackhpc/slurm-k8s-cluster/issues/39
examples:
  - "slurmd: error: Unable to initialize cgroup plugin"
