title: An HTCondor daemon exited, and the master is restarting it
role: consequence
match:
  - "Sending obituary for"
  - phrase: "restarting {daemon} in {seconds} seconds"
    with_any: [condor_schedd, condor_startd, condor_collector, condor_negotiator, condor_shared_port]
  - phrase: "(pid {pid}) exited with status 4"
    with_any: [SCHEDD, STARTD, COLLECTOR, NEGOTIATOR, SHARED_PORT]
  - phrase: "at line {line} in file"
    with_any: [src/condor_]
cause: MasterLog only records the exit. Status 4 means that the daemon stopped itself on a fatal error, which it wrote to its own log.
steps:
  - by: admin
    do: Find the last `ERROR` line of that daemon's log, and paste it with the lines before it.
    run: grep -B10 'ERROR "' "$(condor_config_val LOG)"/*Log | tail -n 40
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_master.V6/masterDaemon.cpp
  - https://github.com/htcondor/htcondor/blob/main/docs/codes-other-values/daemoncore-daemon-exit-codes.rst
examples:
  - "restarting /usr/sbin/condor_schedd in 10 seconds"
