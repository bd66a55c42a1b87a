title: The host mixes cgroup v1 and v2
match:
  - phrase: Hybrid mode is not supported
    with_any: [slurm, cgroup]
  - Unexpected fs type on /sys/fs/cgroup/systemd
cause: Slurm's cgroup/v2 plugin needs a pure unified hierarchy, and v1 controllers are mounted too.
steps:
  - do: A pure v2 host prints one line, starting `0::`.
    run: cat /proc/1/cgroup
changes:
  - by: admin
    do: Boot with `systemd.unified_cgroup_hierarchy=1 cgroup_no_v1=all`, and stop whatever mounts v1 controllers.
    basis: upstream
sources:
  - https://slurm.schedmd.com/cgroup_v2.html
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/cgroup/v2/cgroup_v2.c
examples:
  - "slurmd: fatal: Hybrid mode is not supported. Mounted cgroups are: 1:freezer:/"
