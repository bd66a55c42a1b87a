title: A node's CPUs value does not fit its sockets, cores and threads
weight: warning
match:
  - match no Sockets, Sockets*CoresPerSocket or
  - doesn't match Sockets*CoresPerSocket*ThreadsPerCore
  - Sockets=# and SocketsPerBoard=# is invalid
  - CoresPerSocket=0 is invalid
  - ThreadsPerCore=0 is invalid
  - "doesn't match neither Sockets"
  - "NodeNames={node} CPUs=0 is invalid"
  - "NodeNames={node} Sockets=0 is invalid"
  - "NodeNames={node} Sockets({sockets}) < Boards({boards}) resetting Boards"
  - "CPUs doesn't match Sockets, setting Sockets to"
  - "CPUs=# or Procs=# with Boards=# is invalid and is ignored"
cause: "`CPUs` must equal the count of sockets, of cores or of threads given on the same line. Slurm resets it, so the node's size may surprise you."
steps:
  - do: On the node, print a consistent line.
    run: slurmd -C
changes:
  - by: admin
    do: Put those values on the existing NodeName line, or drop `CPUs=` and let Slurm multiply.
    apply: systemctl restart slurmctld slurmd
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/read_config.c
examples:
  - "error: NodeNames=cn04 CPUs=30 match no Sockets, Sockets*CoresPerSocket or Sockets*CoresPerSocket*ThreadsPerCore. Resetting CPUs."
