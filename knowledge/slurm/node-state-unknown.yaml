title: sinfo shows nodes that have never reported in
weight: warning
match:
  - phrase: "up {limit} {count} unk"
    with_any: [TIMELIMIT NODES STATE, infinite, sinfo]
  - phrase: "unk"
    with_any: [NODELIST NODES PARTITION STATE]
  - phrase: "unknown {cpus} {layout} {memory} {disk} {weight} (null)"
    with_any: [S:C:T MEMORY]
  - phrase: "unknown {cpus} {layout} {memory} {disk} {weight} {features} none"
    with_any: [S:C:T MEMORY]
  - phrase: "State=UNKNOWN ThreadsPerCore={threads} TmpDisk"
    with_any: [SlurmdStartTime=None]
gives_way_to: slurm/node-not-responding
cause: "`unk` or `unknown` means that the node's slurmd has not registered since the controller started, and a `*` that it does not answer. That is normal for a few moments. If it lasts, slurmd is not running there, or the two cannot reach or authenticate each other."
steps:
  - by: admin
    do: On the node, check slurmd and its way to the controller. If it has stopped, slurmd.log says why.
    run: systemctl status slurmd munge; scontrol ping
changes:
  - by: admin
    do: Start slurmd on each node. In the firewall, allow TCP 6817 to the controller and 6818 to the nodes, and give every host the same munge.key.
    apply: systemctl enable --now slurmd
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sinfo.1
examples:
  - |
    PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST
    batch*       up   infinite      2   unk* cn[04-05]
  - |
    NODELIST NODES PARTITION    STATE CPUS  S:C:T MEMORY TMP_DISK WEIGHT AVAIL_FE REASON
    cn04         1    batch* unknown* 32   2:16:1 192000        0      1   (null) none
counterexamples:
  - |
    for some unknown reason my job is slow
    NODELIST NODES PARTITION    STATE CPUS  S:C:T MEMORY TMP_DISK WEIGHT AVAIL_FE REASON
    cn04         1    batch*     idle 32   2:16:1 192000        0      1   (null) none
  - "NodeName=cn04 CPUs=8 State=UNKNOWN"
