title: The parallel environment cannot offer the requested slots
match:
  - "cannot run in PE {pe} because it only offers"
  - "cannot run because total slots of PE {pe} not in range of job"
  - "dropped because allocation rule is not suitable"
  - "is not in pe list"
  - "resources requested are not available for parallel job"
  - "parallel job requires more slots than available"
  - "available slots combined under PE are not in range of job"
  - "Parallel jobs dropped because of insufficient slots"
symptoms:
  - SGE parallel job stays in qw while serial jobs run
  - job with -pe never starts although enough slots look free
  - SGE job with more -pe slots never leaves qw, fewer slots start
  - parallel environment jobs wait in Grid Engine while serial ones run
cause: Too few slots are free on hosts that meet all the job's requests. It is permanent if the PE is not in the queue's `pe_list`, its `slots` is too low, or it keeps a job on one node (`$pe_slots`) and none is that large. Memory requests multiply by the slots.
steps:
  - do: Test the job against an empty cluster. "Found suitable queue(s)" means that it only has to wait.
    run: qalter -w v {job}
  - do: Read `slots` and `allocation_rule`.
    run: qconf -sp {pe}
changes:
  - by: user
    do: Request fewer slots or less memory for each slot, or add `-R y` to reserve slots as they free up.
    basis: suggested
  - by: admin
    when: the queue lacks the PE
    do: Attach it.
    apply: qconf -aattr queue pe_list {pe} {queue}
    basis: reproduced
    tested_on: Grid Engine 8.1
sources:
  - https://github.com/daimh/sge/blob/master/doc/man/man5/sge_pe.5
  - https://github.com/daimh/sge/blob/master/source/libs/sched/msg_schedd.h
examples: cannot run in PE "smp" because it only offers 0 slots
