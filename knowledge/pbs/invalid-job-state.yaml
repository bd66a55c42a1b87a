title: The request does not apply in the job's present state
weight: warning
match:
  - "Request invalid for state of job"
  - "Cannot modify attribute while job running"
  - "The requested attribute cannot be altered after submission"
  - "Job already in exit state"
  - phrase: "job is not rerunnable"
    with_any: [qrerun]
  - "Request invalid for finished array subjob"
  - phrase: "Job can not be rerun"
    with_any: [qrerun, pbs_server]
cause: The job is already exiting or complete, or is running and the attribute can no longer change. Users may lower, but not raise, a running job's walltime.
steps:
  - do: Read the state. A job in C needs no deleting; one that stays in E is stuck copying output or lost its node.
    run: qstat {job}
changes:
  - by: admin
    when: a running job needs more time
    do: Extend it.
    apply: qalter -l walltime={time} {job}
    basis: upstream
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/qalter.1B
  - https://github.com/adaptivecomputing/torque/blob/master/src/include/pbs_error_db.h
examples: 'qdel: Request invalid for state of job MSG=invalid state for job - COMPLETE 812.head1'
