title: The cgroup file system is absent or does not fit the container
match:
  - cgroup mountpoint does not align with the current namespace
  - contains pids from outside of our pid namespace
  - Cannot setup the cgroup namespace
  - is not a valid cgroup2 mountpoint
  - cgroup filesystem not mounted in /sys/fs/cgroup
  - No filesystem mounted on /sys/fs/cgroup
  - Unknown filesystem type mounted on /sys/fs/cgroup
  - cannot empty the false root cgroup
  - "The cgroup mountpoint {path} is not mounted"
  - "is not under the cgroup mountpoint"
  - "Please check that procfs and cgroupfs"
cause: slurmd sees no cgroup mount, or the host's tree bound into a container that has its own cgroup or pid namespace.
steps:
  - do: Compare the process's view with the mount.
    run: cat /proc/self/cgroup; findmnt /sys/fs/cgroup
changes:
  - by: admin
    do: Let the runtime mount a private, writable hierarchy (`--cgroupns=private`) and remove the bind mount of the host's /sys/fs/cgroup.
    basis: suggested
  - by: admin
    when: it is only a test cluster
    do: Set `CgroupPlugin=disabled` in cgroup.conf and use `proctrack/linuxproc`. Jobs are then not confined.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/cgroup/v2/cgroup_v2.c
  - https://github.com/SchedMD/slurm/blob/master/src/interfaces/cgroup.c
examples:
  - "slurmd: error: The cgroup mountpoint does not align with the current namespace."
