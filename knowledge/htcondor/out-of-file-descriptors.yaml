title: An HTCondor daemon ran out of file descriptors
match:
  - "PANIC -- OUT OF FILE DESCRIPTORS"
  - "file descriptor safety level exceeded"
cause: The collector, schedd or shared port daemon holds a socket for each of many peers, and reached its limit on open files.
steps:
  - by: admin
    do: See the daemon's present limit.
    run: grep 'open files' /proc/{pid}/limits
changes:
  - by: admin
    do: Raise it. The master must run as root for this to work.
    file: condor_config.local
    set: MAX_FILE_DESCRIPTORS = 65536
    apply: systemctl restart condor
    risk: Restarting HTCondor evicts the jobs that run on this machine, and can interrupt those submitted from it.
    undo: Evicted jobs start again by themselves. To spare them, use `condor_restart -peaceful` instead.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/dprintf.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_core.V6/daemon_core.cpp
examples:
  - "file descriptor safety level exceeded:  limit 820,  registered socket count 821,  fd 830"
