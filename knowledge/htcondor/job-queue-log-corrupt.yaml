title: The job queue or accountant log is corrupt
match:
  - "Encountered corrupt log record"
  - "Lines following corrupt log record"
  - "occurred inside closed transaction, recovery failed"
  - "JOB QUEUE DAMAGED; header ad NEXT_CLUSTER_NUM invalid"
cause: A crash or a full disk left a damaged record. The daemon drops an unfinished last record by itself, but will not start when the damage lies earlier.
steps:
  - by: admin
    do: Read which file and byte offset the daemon's log names, and check the disk.
    run: df -h "$(condor_config_val SPOOL)"
changes:
  - by: admin
    do: Stop the daemon, copy the file somewhere safe, remove the damaged lines from it, and start again.
    when: the daemon does not start
    risk: Jobs or usage recorded in those lines are lost.
    undo: Stop the daemon and put the copy back.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/classad_log.cpp
examples:
  - "WARNING: Encountered corrupt log record 5120 (byte offset 884211)"
