title: No Grid Engine queue is open to the user
match:
  - "job is not allowed to run in any queue"
  - phrase: has no permission for
    with_any: [scheduling info, cluster queue, queue instance]
  - "cannot run because no access to PE"
  - "No queue instance with suitable access permissions could be found"
  - "job rejected: {user} is not allowed to submit jobs"
  - "job {job} has no access to queue"
cause: No queue has any host yet, as on a new install or a cloud cluster scaled to zero, or the access lists of the queues, the parallel environment or the cluster exclude you.
steps:
  - do: List the queue instances. No output means that none exist.
    run: qstat -f
  - do: Otherwise read `user_lists`, `xuser_lists` and `projects`.
    run: qconf -sq {queue}
changes:
  - by: admin
    when: there are no queue instances
    do: Create a queue with `qconf -aq` if needed, and add the host to it.
    apply: qconf -aattr queue hostlist {host} {queue}
    basis: upstream
  - by: admin
    when: an access list excludes the user
    do: Add them.
    apply: qconf -au {user} {list}
    basis: upstream
sources:
  - https://github.com/daimh/sge/blob/master/doc/man/man5/queue_conf.5
  - https://github.com/gawbul/docker-sge/issues/12
  - https://github.com/daimh/sge/blob/master/source/daemons/qmaster/msg_qmaster.h
examples: 'Unable to run job: warning: alice''s job is not allowed to run in any queue'
