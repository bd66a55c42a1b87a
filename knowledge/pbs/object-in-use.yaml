title: PBS will not delete a queue or node that has jobs
match:
  - Cannot delete busy queue
  - phrase: Cannot delete busy object
    with_any: [qmgr]
cause: Jobs still belong to it, possibly finished ones kept as history, or a node is still tied to the queue.
steps:
  - by: admin
    do: Look for jobs in it, and for nodes whose `queue` names it.
    run: qstat -Q; pbsnodes -a
changes:
  - by: admin
    do: Stop new work with `qdisable` or `pbsnodes -o`, move waiting jobs with `qmove`, and delete it when the rest have left.
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/pbs_messages.c
  - https://github.com/adaptivecomputing/torque/blob/master/src/include/pbs_error_db.h
examples: "qmgr obj=short svr=default: Cannot delete busy object"
