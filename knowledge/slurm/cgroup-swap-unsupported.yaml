title: The kernel does not account for swap in cgroups
weight: warning
match:
  - ConstrainSwapSpace is enabled but there is no support for swap
  - phrase: memory.memsw.limit_in_bytes
    with_any:
      - slurmstepd
      - slurmd
  - Cannot read {path}/memory.swap.events
cause: "`ConstrainSwapSpace=yes` needs swap accounting, which older Debian and Ubuntu kernels leave off."
changes:
  - by: admin
    do: Boot with `swapaccount=1`, or set `ConstrainSwapSpace=no` in cgroup.conf on nodes without swap.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/task/cgroup/task_cgroup.c
examples:
  - "slurmd: error: ConstrainSwapSpace is enabled but there is no support for swap in the memory cgroup controller."
