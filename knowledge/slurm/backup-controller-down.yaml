title: The primary controller cannot reach its backup
weight: warning
match:
  - _shutdown_bu_thread:send/recv {host}
  - Slurmctld(backup) at {host} is DOWN
gives_way_to:
  - slurm/controller-unreachable
cause: slurm.conf has a second `SlurmctldHost`, and no slurmctld answers there. The cluster works but has no failover.
steps:
  - do: See which controllers answer.
    run: scontrol ping
changes:
  - by: admin
    do: Start slurmctld on the backup and allow port 6817 to it, or remove its `SlurmctldHost` line.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/controller.c
  - https://github.com/SchedMD/slurm/blob/master/src/scontrol/scontrol.c
examples:
  - "slurmctld: error: _shutdown_bu_thread:send/recv head2: Connection refused"
