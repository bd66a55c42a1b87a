title: An HTCondor tool cannot open a job event log
match:
  - "ReadUserLog::OpenLogFile safe_open_wrapper on {log} returns"
  - "ReadUserLog::initialize: error opening file"
  - "ReadUserLog::initialize: error re-opening file"
cause: With error 2 the log is not there. With error 13 you lack permission; some readers open the log for writing in order to lock it, so another user's log fails even when you can read it.
steps:
  - do: Check the path, its owner and its mode.
    run: ls -l {log}
changes:
  - by: user
    do: Run the tool as the log's owner, or copy the log and read the copy.
    basis: suggested
sources: https://github.com/htcondor/htcondor/blob/main/src/condor_utils/read_user_log.cpp
examples: "ReadUserLog::OpenLogFile safe_open_wrapper on run.log returns -1: error 2(No such file or directory)"
