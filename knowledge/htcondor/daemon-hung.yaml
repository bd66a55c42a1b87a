title: An HTCondor daemon stopped responding and was killed
match:
  - "appears hung! Killing it hard"
  - "is still hung! Perhaps it hung while generating a core file"
  - "was killed because it was no longer responding"
  - "waiting for a lock to its log file"
  - "Condor process reports long locking delays"
cause: The process was blocked for so long that it missed its keep-alives (`NOT_RESPONDING_TIMEOUT`, an hour by default) or warned of lock waits. It is nearly always a stalled file system, slow name lookups or swapping.
steps:
  - by: admin
    do: Read the last lines before the gap in that daemon's log, then look for blocked I/O.
    run: dmesg -T | grep -i -E 'not responding|blocked for more'
changes:
  - by: admin
    do: Keep `LOG`, `LOCK`, `SPOOL` and `EXECUTE` on local disks, and mend the file server that holds the users' job logs.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_core.V6/daemon_keep_alive.cpp
examples:
  - "ERROR: Child pid 8812 appears hung! Killing it hard."
