title: All suitable Grid Engine slots are in use
weight: warning
match:
  - "All queues dropped because of overload or full"
  - phrase: "dropped because it is full"
    with_any: [queue instance]
  - "because it offers only hc:slots=0"
  - "because it offers only qc:slots=0"
  - "Queue instances dropped because they are full"
gives_way_to: gridengine/queue-overloaded
cause: No queue instance can take a job now. If the lines say "full" or `slots=0`, the cluster is busy and the job only has to wait.
steps:
  - do: See used and available slots. Slots under `cdsuE` are out of service, and a total of zero means that no node is set up.
    run: qstat -g c
changes:
  - by: user
    do: Wait. A shorter `h_rt` helps a job backfill, and `-R y` keeps a parallel job from being overtaken for ever.
    basis: suggested
sources: https://github.com/daimh/sge/blob/master/source/libs/sched/msg_schedd.h
examples: 'scheduling info: queue instance "all.q@cn04" dropped because it is full'
