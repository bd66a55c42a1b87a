title: PBS refused a partition or scheduler setting
match:
  - Cannot assign a partition to route queue
  - Route queues are incompatible with the partition attribute
  - is not part of partition for node
  - is not part of queue for node
  - Partition is already associated with other scheduler
  - Another scheduler also has same value for its
  - Operation is not permitted on default scheduler
cause: With several schedulers, each has its own partition, `sched_priv` and `sched_log`. Only execution queues join a partition, and a node tied to a queue must be in that queue's partition.
steps:
  - by: admin
    do: See what is assigned now.
    run: qmgr -c "list sched"; qmgr -c "print queue @default" | grep partition
changes:
  - by: admin
    do: Unset the attribute that clashes, then give the scheduler, the queue and its nodes the same partition.
    basis: suggested
sources: https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/pbs_messages.c
examples: "qmgr obj=route svr=default: Cannot assign a partition to route queue"
