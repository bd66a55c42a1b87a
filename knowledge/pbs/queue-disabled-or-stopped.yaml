title: The PBS queue is disabled or stopped
match:
  - "qsub: Queue is not enabled"
  - "submit error (Queue is not enabled"
  - "Queue is not enabled MSG"
  - "Not Running: Queue not started"
symptoms:
  - jobs in one PBS queue never start while other queues work
cause: A disabled queue takes no new jobs, and a stopped one keeps its jobs but starts none. Sites do this for maintenance, and new queues begin that way.
steps:
  - do: Read the `Ena` and `Str` columns, and look for a maintenance notice.
    run: qstat -Q
changes:
  - by: user
    do: Wait, or use a queue that shows yes in both.
    basis: suggested
  - by: admin
    do: Open the queue.
    apply: qmgr -c "set queue {queue} enabled = True, started = True"
    basis: upstream
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/pbs_queue_attributes.7B
  - https://github.com/argonne-lcf/user-guides/blob/main/docs/aurora/known-issues.md
examples: 'comment = Not Running: Queue not started.'
