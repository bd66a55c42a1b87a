title: slurmstepd could not create the job's cgroup
match:
  - phrase: unable to create cgroup {path}
    with_any:
      - slurm
      - slurmd
      - slurmstepd
  - unable to instantiate {kind} {id} cgroup
  - unable to add task[pid={pid}] to memory cg
  - slurm cgroup might have been modified by an external software
  - unable to build job physical cores
  - unable to build step physical cores
  - "unable to create root cgroup"
  - "unable to create job {job} cgroup"
  - "unable to create user {uid} cgroup"
  - "unable to create task {task} cgroup"
  - "Cannot write to cgroup.procs for"
  - "error: unable to create cgroup '{path}'"
  - "unable to create cgroup ns required directory"
  - "unable to instantiate step {step} user procs cgroup"
  - "unable to move stepd pid to its dedicated cgroup"
cause: "\"No space left\" or \"Cannot allocate memory\" means that an old kernel has leaked memory cgroups, not that a disk is full. \"Read-only\" points to a container. Otherwise systemd or another tool changed Slurm's tree, or the node's CPU layout is misdeclared."
steps:
  - by: admin
    do: On the node, look at the mount, the cgroup count and the delegation.
    run: findmnt /sys/fs/cgroup; cat /proc/cgroups; systemctl show -p Delegate slurmd
changes:
  - by: admin
    when: cgroups have leaked
    do: Drain and reboot the node. On RHEL 7 kernels, boot with `cgroup.memory=nokmem`.
    basis: suggested
  - by: admin
    do: Set `Delegate=yes` in slurmd.service, match the NodeName line to `slurmd -C`, and restart slurmd.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/cgroup/common/cgroup_common.c
  - https://github.com/SchedMD/slurm/blob/master/etc/slurmd.service.in
examples:
  - "slurmstepd: error: xcgroup_instantiate: unable to create cgroup '/sys/fs/cgroup/memory/slurm/uid_2001' : No space left on device"
