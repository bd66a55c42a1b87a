title: The node still uses cgroup v1
weight: warning
match:
  - cgroup/v1 plugin is deprecated
cause: It works for now, but Slurm will drop cgroup v1.
changes:
  - by: admin
    do: At the next maintenance, boot with `systemd.unified_cgroup_hierarchy=1` and use `CgroupPlugin=autodetect`. Nodes can be converted one at a time.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/interfaces/cgroup.c
  - https://slurm.schedmd.com/cgroup_v2.html
examples:
  - "slurmd: warning: cgroup/v1 plugin is deprecated, please upgrade to cgroup/v2 at your earliest convenience"
