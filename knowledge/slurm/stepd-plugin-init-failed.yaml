title: slurmstepd could not start one of its plugins on the node
weight: broad
match:
  - "launch failed: Plugin initialization failed"
  - "exiting abnormally: Plugin initialization failed"
  - "failed on node {node}: Plugin initialization failed"
cause: A process tracking, task, accounting or SPANK plugin failed as the step began. On a new installation it is usually cgroups, as when Slurm before 22.05 (Ubuntu 22.04 has 21.08) meets a host with only cgroup v2.
steps:
  - do: "`cgroup2fs` with a release before 22.05 confirms it."
    run: slurmd -V; stat -fc %T /sys/fs/cgroup
  - by: admin
    do: The node's log names the plugin.
    run: grep error /var/log/slurm/slurmd.log | tail
changes:
  - by: admin
    when: that is so
    do: Upgrade Slurm, or boot the nodes with `systemd.unified_cgroup_hierarchy=0`. On a test machine, `ProctrackType=proctrack/linuxproc` with `TaskPlugin=task/affinity` also works, but confines no memory.
    basis: suggested
  - by: admin
    when: a SPANK plugin is named
    do: Install it on the node or correct its line in plugstack.conf.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/slurm-21-08-5-1/src/common/slurm_errno.c
  - https://github.com/SchedMD/slurm/blob/slurm-21-08-5-1/src/slurmd/slurmstepd/mgr.c
  - https://github.com/SergioMEV/slurm-for-dummies/issues/12
examples: "srun: error: task 3 launch failed: Plugin initialization failed"
