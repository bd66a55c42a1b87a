title: HTCondor cannot write or lock the job's event log
match:
  - "WriteUserLog::initialize: safe_open_wrapper"
  - "WriteUserLog::initialize: failed to open file"
  - "Unable to log ULOG_JOB_TERMINATED event"
  - "Unable to log ULOG_EXECUTE event"
  - "Failed to write hold event to the user log"
cause: The file named by `log` lies in a directory that was removed, is over quota, or needs a ticket that has expired. Tools that follow the log, DAGMan among them, then miss events.
steps:
  - do: Find the log, and check its directory and your quota.
    run: condor_q {job} -af UserLog; quota -s
changes:
  - by: user
    do: Restore the directory or free space, and keep it until all the jobs have left the queue.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_shadow.V6.1/baseshadow.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/write_user_log.cpp
examples:
  - 'WriteUserLog::initialize: safe_open_wrapper("/home/alice/run/job.log") failed - errno 2 (No such file or directory)'
