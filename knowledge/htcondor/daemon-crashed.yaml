title: An HTCondor daemon crashed and left a stack dump
weight: ending
match:
  - "Stack dump for process {pid} at timestamp"
  - phrase: "Caught signal {signal} si_code"
    with_any: [condor, htcondor, Stack dump]
  - phrase: "died due to signal 11"
    with_any: [SCHEDD, STARTD, COLLECTOR, NEGOTIATOR, SHARED_PORT, condor, htcondor]
  - phrase: "died due to signal 6"
    with_any: [SCHEDD, STARTD, COLLECTOR, NEGOTIATOR, SHARED_PORT, condor, htcondor]
  - "Shadow pid {pid} died with signal"
symptoms:
  - condor_schedd keeps crashing and the master restarts it
  - condor startd dies repeatedly on the workers
cause: The daemon that owns this log died on a signal. In StarterLog it is condor_starter, not the user's program, and the job is requeued. A segfault is a bug in HTCondor or in a library that it loads.
steps:
  - by: admin
    do: Read the frames of the dump and the lines just before it. `si_code=0` with an `si_pid` means that another process sent the signal.
    run: grep -B15 -A30 'Stack dump for process' "$(condor_config_val LOG)"/*Log*
changes:
  - by: admin
    do: Log more and keep a core file, which lands in the log directory. Use the crashed daemon's own setting, such as `SCHEDD_DEBUG`, if it is not the starter.
    file: condor_config.local
    set: |
      STARTER_DEBUG = D_FULLDEBUG
      CREATE_CORE_FILES = True
    apply: condor_reconfig
    basis: suggested
  - by: admin
    do: Upgrade to the newest release of your series, and report the dump to the developers if it recurs.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/dprintf.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_master.V6/masterDaemon.cpp
examples:
  - "Stack dump for process 8812 at timestamp 1772445307 (14 frames)"
  - "The SCHEDD (pid 8812) died due to signal 11 (Segmentation fault)"
