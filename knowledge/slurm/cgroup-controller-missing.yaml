title: A cgroup controller that Slurm needs is not available
match:
  - phrase: Controller {controller} is not enabled
    with_any:
      - cgroup
      - slurmd
      - slurmstepd
  - cgroup controller is not available
  - Could not enable controllers for cgroup path
  - Cannot enable subtree_control at the top level
  - failure enabling core enforcement
  - failure enabling memory enforcement
  - Cannot enable subtree control
  - "Could not enable subtree control at"
  - "Could not obtain system controllers from"
  - "failure enabling device enforcement"
  - "error: Controller {controller} is not enabled!"
gives_way_to:
  - slurm/slurmd-node-name-unknown
  - slurm/cgroup-v1-not-mounted
symptoms:
  - slurmd fails on a raspberry pi without the memory cgroup
  - slurm cannot use the cpuset controller in an lxc container
cause: The cpuset, cpu or memory controller is not passed down to slurmd's cgroup, or is switched off in the kernel, as memory is on Raspberry Pi OS.
steps:
  - by: admin
    do: Compare what the kernel offers with what is delegated.
    run: cat /sys/fs/cgroup/cgroup.controllers /sys/fs/cgroup/system.slice/cgroup.subtree_control
changes:
  - by: admin
    do: Keep `Delegate=yes` in slurmd.service. With an old systemd (before 244, as on RHEL 8) or in a test set-up, let slurmd enable them itself.
    file: cgroup.conf
    set: EnableControllers=yes
    apply: systemctl restart slurmd
    basis: upstream
  - by: admin
    when: the kernel does not list it
    do: Remove `cgroup_disable=` from the kernel command line, or add `cgroup_enable=memory`, and reboot.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/cgroup_v2.shtml
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/cgroup/v2/cgroup_v2.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/cgroup.conf.5
examples:
  - "slurmd: error: Controller cpuset is not enabled!"
