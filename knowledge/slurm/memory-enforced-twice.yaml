title: Two memory enforcement mechanisms are enabled
match:
  - memory is being constrained by both TaskPlugin cgroup and JobAcctGather
  - two incompatible memory enforcement mechanisms
cause: "`ConstrainRAMSpace=yes` and polling with `OverMemoryKill` cannot be used together."
changes:
  - by: admin
    do: Keep the cgroup limit and drop the polling one.
    file: slurm.conf
    where: JobAcctGatherParams
    remove: OverMemoryKill
    apply: systemctl restart slurmd
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmd/slurmd.c
examples:
  - "slurmd: fatal: Jobs memory is being constrained by both TaskPlugin cgroup and JobAcctGather plugin."
