title: Moab did not answer the client in time
match:
  - phrase: "client timed out after {seconds} seconds"
    with_any: [communication error, showq, showstart, checkjob, msub, moab]
symptoms:
  - showq hangs or takes minutes to answer
  - Moab commands time out when the queue is large
cause: Moab answers clients between scheduling work. With very many jobs, or a slow pbs_server, a command can wait longer than its 30 seconds. Jobs are not affected.
steps:
  - do: Try again later, and see whether Torque answers promptly. If this is slow too, pbs_server is the bottleneck.
    run: time qstat -B
changes:
  - by: admin
    do: Let clients wait longer, and cap each user's queued jobs in Torque with `max_user_queuable`.
    file: moab.cfg
    set: CLIENTTIMEOUT 00:02:00
    basis: suggested
sources:
  - https://github.com/cBio/cbio-cluster/issues/41
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/a.fparameters.rst
examples: 'ERROR:    communication error head1:42559 (client timed out after 30 seconds)'
