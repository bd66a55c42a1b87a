title: The node's CPU layout in slurm.conf differs from its hardware
weight: warning
match:
  - Node configuration differs from hardware
  - "Node {node} has high socket,core,thread count"
  - "Node {node} has high CPU count"
gives_way_to:
  - slurm/low-cpu-count
symptoms:
  - slurm sees a different socket and core layout than lscpu
  - slurmd counts numa domains as sockets after an upgrade
cause: Each pair shows the configured value, then the detected one marked `(hw)`; a "high count" line shows the detected one first. Declaring more than exists drains the node; declaring less or another layout wastes cores or misplaces tasks.
steps:
  - do: On the node, print the true line.
    run: slurmd -C
changes:
  - by: admin
    do: Put its `CPUs`, `SocketsPerBoard`, `CoresPerSocket` and `ThreadsPerCore` on the existing NodeName line in slurm.conf, on every host.
    apply: systemctl restart slurmctld slurmd
    basis: suggested
  - by: admin
    when: the difference is deliberate, as on a test cluster
    do: Add `SlurmdParameters=config_overrides` to slurm.conf.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmd/slurmd.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
examples:
  - "slurmd: error: Node configuration differs from hardware: CPUs=16:32(hw) Boards=1:1(hw) SocketsPerBoard=16:2(hw) CoresPerSocket=1:8(hw) ThreadsPerCore=1:2(hw)"
