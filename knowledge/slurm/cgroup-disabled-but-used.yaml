title: A cgroup plugin is configured although cgroups are disabled
match:
  - CgroupPlugin=disabled is set in cgroup.conf
  - CgroupPlugin=disabled in cgroup.conf is not compatible with
cause: "`CgroupPlugin=disabled` rules out proctrack/cgroup (the default), task/cgroup and jobacct_gather/cgroup."
changes:
  - by: admin
    do: Remove `CgroupPlugin=disabled` if the host has working cgroups. Otherwise choose plugins that need none.
    file: slurm.conf
    set: |
      ProctrackType=proctrack/linuxproc
      TaskPlugin=task/affinity
      JobAcctGatherType=jobacct_gather/linux
    apply: systemctl restart slurmctld slurmd
    risk: Without cgroups, memory and device limits are not enforced, and processes can outlive their job. Drain the nodes before the change.
    undo: Restore the cgroup plugins and remove CgroupPlugin=disabled.
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/interfaces/cgroup.c
examples:
  - "slurmd: fatal: CgroupPlugin=disabled in cgroup.conf is not compatible with task/cgroup."
