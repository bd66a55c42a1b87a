title: The schedd cannot write its job queue
match:
  - "Failed to write the modified job queue log to disk"
  - "failed to rotate job queue log"
  - "Failed to write real job queue log"
  - phrase: "write to {path} failed, errno"
    with_any: [job_queue.log, Accountantnew.log]
  - phrase: "fsync of {path} failed, errno"
    with_any: [job_queue.log, Accountantnew.log]
  - phrase: "failed to open log {path}, errno"
    with_any: [job_queue.log, Accountantnew.log]
cause: The spool's file system is full (errno 28) or not writable by condor (13), and the daemon exits instead of losing state. Spooled output that nobody fetched often fills it.
steps:
  - by: admin
    do: See what takes the space.
    run: df -h "$(condor_config_val SPOOL)"; du -sh "$(condor_config_val SPOOL)"/* | sort -h | tail
changes:
  - by: admin
    do: Free space or mend the ownership. Never delete job_queue.log, which is the queue. Consider moving it to a disk of its own with `JOB_QUEUE_LOG`.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/classad_log.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_schedd.V6/qmgmt.cpp
examples:
  - 'ERROR "write to /var/lib/condor/spool/job_queue.log failed, errno = 28"'
