title: The job waits because of a Grid Engine quota
match:
  - "cannot run because it exceeds limit {limit} in rule"
  - "because it exceeds limit in rule"
  - "dropped because of user limitations"
  - "not all array tasks may be started due to 'max_aj_instances'"
  - "they exceed limit(s) in resource quota sets"
  - "Jobs dropped because of exceeding limit in rule"
symptoms:
  - SGE never gives me more than a fixed number of slots
cause: A resource quota set, the scheduler's `maxujobs` or, for arrays, `max_aj_instances` caps what you may run at once. The job starts when your others end, unless it alone exceeds the cap.
steps:
  - do: See your use against the quotas, and the rules.
    run: qquota; qconf -srqs
changes:
  - by: user
    do: Wait, or request fewer slots than the rule allows.
    basis: upstream
sources:
  - https://github.com/daimh/sge/blob/master/doc/man/man5/sge_resource_quota.5
  - https://github.com/daimh/sge/blob/master/source/libs/sched/msg_schedd.h
examples: cannot run because it exceeds limit "alice/////" in rule "max_slots/1"
