title: pbs_server cannot write the job to disk
match:
  - "cannot write job command file"
  - "Failed to save job/resv, refer server logs for details"
  - phrase: Unable to write script file
    with_any: [qsub, PBS_Server]
symptoms:
  - nobody can qsub since the PBS server's disk filled
cause: The file system that holds the server's spool or database is full or read-only, often from years of server_logs.
steps:
  - by: admin
    do: On the server, check space and inodes.
    run: df -h /var/spool; df -i /var/spool
changes:
  - by: admin
    do: Archive old files from server_logs and sched_logs; leave server_priv and datastore alone. On Torque, have old logs removed.
    apply: qmgr -c "set server log_keep_days = 90"
    risk: Server logs older than 90 days are deleted.
    undo: qmgr -c "unset server log_keep_days"
    basis: suggested
sources:
  - https://github.com/firemodels/fds/issues/9419
  - https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/pbs_messages.c
examples: 'qsub: PBS server internal error MSG=cannot write job command file'
