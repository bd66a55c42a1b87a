title: slurmd finds no cgroup v1 controller to use
match:
  - cgroup namespace {controller} not mounted
  - unable to mount {controller} cgroup namespace
  - unable to create freezer cgroup namespace
  - unable to create cpuset namespace
  - unable to create memory namespace
  - unable to create devices namespace
cause: The plugin wants a cgroup v1 hierarchy such as freezer. The host runs cgroup v2, which Slurm supports only from 22.05 (Ubuntu 22.04 ships 21.08); or cgroup.conf is missing; or this is a container.
steps:
  - do: "`cgroup2fs` means v2; `tmpfs` means v1."
    run: stat -fc %T /sys/fs/cgroup; slurmd -V
changes:
  - by: admin
    when: the host uses v2
    do: Use Slurm 22.05 or later with `CgroupPlugin=autodetect`, or boot with `systemd.unified_cgroup_hierarchy=0`.
    basis: reported
  - by: admin
    when: the host uses v1
    do: Create cgroup.conf beside slurm.conf, with `CgroupMountpoint=/sys/fs/cgroup` and, before 23.11, `CgroupAutomount=yes`.
    basis: suggested
  - by: admin
    when: it is a test machine or container
    do: Use `ProctrackType=proctrack/linuxproc` and drop `task/cgroup`. Jobs are then not confined.
    basis: suggested
sources:
  - https://github.com/omnivector-solutions/snap-slurm/issues/82
  - https://github.com/SergioMEV/slurm-for-dummies/issues/12
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/cgroup/v1/xcgroup.c
examples:
  - "slurmd: error: cgroup namespace 'freezer' not mounted. aborting"
