title: The system clock jumped, and HTCondor restarted its daemons
weight: warning
match:
  - "Time skip noticed. The system clock jumped"
  - "seconds unexpectedly. Restarting all daemons"
cause: The clock was stepped, or the machine was suspended or paused. HTCondor's timers are then wrong, so the master restarts everything, which can evict jobs.
steps:
  - by: admin
    do: See whether the clock is synchronised.
    run: timedatectl
changes:
  - by: admin
    do: Run a time service such as chrony, and have the condor service start after `time-sync.target`.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_master.V6/master.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_core.V6/daemon_core.cpp
examples:
  - "Time skip noticed.  The system clock jumped approximately 3605 seconds."
