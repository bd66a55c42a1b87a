title: The LSF queue is closed or inactive
match:
  - phrase: Queue has been closed
    with_any: [bsub, Job not submitted, LSF]
  - "The queue is inactivated by the administrator"
  - "The queue is inactivated by its time windows"
  - "Job will not finish before queue's run window is closed"
  - "Dispatch windows closed"
  - "The run windows of the queue are closed"
  - "Job will not finish on the host before queue's run window is closed"
  - "Not activated because queue windows are closed"
cause: A closed queue takes no jobs and an inactive one starts none, for maintenance or outside its time windows.
steps:
  - do: Read the status, the windows and any administrator's comment.
    run: bqueues -l {queue}
changes:
  - by: user
    do: Wait, or use a queue that is `Open:Active`; `bswitch` moves a waiting job.
    basis: upstream
  - by: admin
    do: Reopen it.
    apply: badmin qopen {queue} && badmin qact {queue}
    basis: upstream
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/reason.c
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man8/badmin.8
examples: Queue has been closed. Job not submitted.
