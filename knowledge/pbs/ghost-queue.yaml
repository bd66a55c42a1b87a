title: Torque recreated a queue that it could not read back
match: This queue had errors during its recovery
cause: The queue's file in server_priv/queues was damaged, often by a full disk. pbs_server made a stand-in to keep its jobs, and that takes no new ones.
steps:
  - by: admin
    do: See which of the queue's settings were lost.
    run: qmgr -c 'print queue {queue}'
changes:
  - by: admin
    do: Set the lost limits and access lists again, then clear the flag.
    apply: qmgr -c 'unset queue {queue} ghost_queue'
    basis: upstream
sources: https://github.com/adaptivecomputing/torque/blob/master/src/include/pbs_error_db.h
examples: "qsub: submit error (This queue had errors during its recovery. Please correct any settings that were lost on restart)"
