title: The queue does not take this kind of job
weight: broad
match:
  - because it is not of type batch
  - "queue instance {queue} because the job is not parallel"
  - queue instance is not of type batch or transfer
cause: The queue's `qtype` lacks `BATCH`, so it is only for interactive or parallel jobs. That matters only if the job may use no other queue.
steps:
  - do: Read `qtype` and `pe_list`.
    run: qconf -sq {queue}
changes:
  - by: user
    do: Choose another queue, or request one of its parallel environments with `-pe`.
    basis: suggested
sources: https://github.com/daimh/sge/blob/master/source/libs/sched/msg_schedd.h
examples: 'cannot run in queue instance "mpi.q@cn04" because the job is not parallel'
