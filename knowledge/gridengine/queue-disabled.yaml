title: The Grid Engine queue instance is disabled or suspended
match:
  - "queue instance {instance} dropped because it is disabled"
  - phrase: "dropped because it is disabled"
    with_any: [queue instance]
  - phrase: "dropped because it is suspended"
    with_any: [queue instance]
  - "a calendar will disable a queue soon"
  - "because the job runtime of {seconds} sec. is too long"
gives_way_to: [gridengine/pe-offers-too-few-slots, gridengine/resource-not-offered, gridengine/quota-limit]
symptoms:
  - SGE node shows state d and gets no jobs
cause: An administrator, a calendar or a higher-ranking queue has closed it, or a calendar will before the job's `h_rt` ends. This only holds the job back if no other instance could take it.
steps:
  - do: Read the states column. `d` is disabled by hand, `D` and `C` by calendar, `s` and `S` suspended.
    run: qstat -f
changes:
  - by: admin
    do: Enable it once the maintenance is over (`qmod -usq` for state `s`).
    apply: qmod -e {instance}
    basis: reproduced
    tested_on: Grid Engine 8.1
sources:
  - https://github.com/daimh/sge/blob/master/source/libs/sched/msg_schedd.h
  - https://github.com/daimh/sge/blob/master/doc/man/man1/qmod.1
examples: 'scheduling info: queue instance "all.q@cn04" dropped because it is disabled'
