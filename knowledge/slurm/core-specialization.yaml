title: Cores or memory reserved for the system cannot be set up
match:
  - "Resource spec: unable to"
  - CoreSpecCount too large
  - CoreSpec differ
  - "Resource spec: cgroup job confinement not configured"
  - Specialized CPUs id start above the configured limit
  - Specialized CPUs id end above the configured limit
  - Limited MemSpecLimit support
  - "configuration doesn't allow to run jobs"
cause: "`CoreSpecCount`, `CpuSpecList` and `MemSpecLimit` must fit the node and need task/cgroup with the matching constraints. `CpuSpecList` takes Slurm's own CPU numbers, not the kernel's."
steps:
  - do: Compare the settings with the hardware.
    run: scontrol show node {node}; slurmd -C
changes:
  - by: admin
    do: Use only one of `CoreSpecCount` and `CpuSpecList`, within the node's size, include `task/cgroup` in `TaskPlugin`, and turn on the constraints.
    file: cgroup.conf
    set: |
      ConstrainCores=yes
      ConstrainRAMSpace=yes
    apply: systemctl restart slurmd
    risk: Jobs that exceed their memory request will now be killed.
    undo: Restore the previous values.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmd/slurmd.c
examples:
  - "slurmd: error: Resource spec: unable to process CPUSpecList"
