title: A PBS daemon's file system is full or read-only
weight: broad
match:
  - phrase: "No space left on device (28) in"
    with_any: [pbs_mom, pbs_server, pbs_sched, LOG_ERROR]
  - phrase: "Read-only file system (30) in"
    with_any: [pbs_mom, pbs_server, pbs_sched, LOG_ERROR]
cause: The daemon cannot write under its spool directory, so jobs are rejected or lose their output. On a node, a job's huge standard output or old files in `undelivered` usually filled it; on the server, logs.
steps:
  - by: admin
    do: On that host, find what takes the space. If the file system is read-only, look for disk errors in `dmesg`.
    run: df -h /var/spool; du -sh /var/spool/pbs/* /var/spool/torque/*
changes:
  - by: admin
    do: Archive old logs and undelivered output. Have jobs that print much redirect it to a file on shared storage.
    basis: suggested
sources: https://github.com/adaptivecomputing/torque/blob/master/src/lib/Liblog/pbs_log.c
examples: "pbs_mom: LOG_ERROR::No space left on device (28) in job_save, cannot write"
