title: Processors are idle, but not on nodes that suit the job
match:
  - "idle procs do not meet requirements"
  - phrase: "Rejection Reasons:"
    with_any: [feasible procs, idle procs, checkjob]
  - phrase: "rejected: Memory"
    with_any: [checkjob, Node Availability, "rejected: State", "rejected: Reserved"]
    unless: [job can run in partition, "State: Running"]
  - phrase: "rejected: CPU"
    with_any: [checkjob, Node Availability, "rejected: State", "rejected: Reserved"]
    unless: [job can run in partition, "State: Running"]
  - phrase: "rejected: Features"
    with_any: [checkjob, Node Availability, "rejected: State", "rejected: Reserved"]
    unless: [job can run in partition, "State: Running"]
  - phrase: "rejected: Class"
    with_any: [checkjob, Node Availability, "rejected: State", "rejected: Reserved"]
    unless: [job can run in partition, "State: Running"]
  - phrase: "rejected: Swap"
    with_any: [checkjob, Node Availability, "rejected: State", "rejected: Reserved"]
    unless: [job can run in partition, "State: Running"]
  - phrase: "rejected: ReserveTime"
    with_any: [checkjob, Node Availability, "rejected: State", "rejected: Reserved"]
    unless: [job can run in partition, "State: Running"]
cause: The idle processors are on nodes that fail another part of the request. The `Rejection Reasons` line, or `rejected` beside each node, names the test that it failed. If even idle nodes fail it, the job never starts.
steps:
  - do: Read the reasons. `CPU` is too few free cores on one node, `Memory` and `Swap` too little memory, `Features` or `Class` the wrong node type, `State` a busy or down node, `ReserveTime` or `Reserved` a reservation, often one that holds nodes for a job of higher priority.
    run: checkjob -v {job}
  - do: For `ReserveTime`, see the reservations that the job's walltime would run into.
    run: showres
changes:
  - by: user
    do: Lower the part that is rejected (`ppn`, `pmem`, a feature or `walltime`), or wait for whole nodes to drain.
    basis: suggested
sources:
  - https://github.com/jbarber/maui/blob/master/src/server/UserI.c
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/14.7troubleshootingjobs.rst
  - https://github.com/cBio/cbio-cluster/issues/256
examples: 'job cannot run in partition DEFAULT (idle procs do not meet requirements : 0 of 16 procs found)'
