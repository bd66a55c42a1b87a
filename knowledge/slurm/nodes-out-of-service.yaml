title: Slurm lists nodes as down or drained
role: consequence
match:
  - phrase: "up {limit} {count} down"
    with_any: [TIMELIMIT NODES STATE]
  - phrase: "up {limit} {count} drain"
    with_any: [TIMELIMIT NODES STATE]
  - phrase: "up {limit} {count} drng"
    with_any: [TIMELIMIT NODES STATE]
  - "State=IDLE+DRAIN ThreadsPerCore"
  - "State=MIXED+DRAIN ThreadsPerCore"
  - "State=DOWN+DRAIN ThreadsPerCore"
  - "State=DOWN ThreadsPerCore"
  - phrase: "up {limit} {count} fail"
    with_any: ["TIMELIMIT NODES STATE"]
cause: "`down` and `drain` nodes take no jobs, and `drng` ones finish theirs first. A `*` means that slurmd does not answer, `~` that the node is powered off and `#` that it is booting. A few such nodes are normal on a large cluster."
steps:
  - do: Read the reason, and paste it here.
    run: sinfo -R -o '%60E %12u %19H %N'
changes:
  - by: admin
    do: Once that fault is gone, resume the node.
    apply: scontrol update NodeName={node} State=RESUME
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sinfo.1
examples:
  - |
    PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST
    batch*       up 2-00:00:00      2  drain cn[04-05]
counterexamples:
  - |
    PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST
    batch*       up 2-00:00:00      2   idle cn[04-05]
