title: An HTCondor daemon cannot write its log
match:
  - phrase: "Cannot open log file '{path}'"
    with_any: [dprintf_setup, MasterLog, SchedLog, StartLog, condor, htcondor]
  - "dprintf() had a fatal error"
  - "dprintf hit fatal errors"
  - phrase: "Can't create lock directory"
    with_any: [condor, htcondor]
  - phrase: "exited with status 44"
    with_any: [The SCHEDD, The STARTD, The COLLECTOR, The NEGOTIATOR, condor_master]
cause: The log or lock directory is missing, full or not owned by the condor account, so the daemon exits with status 44. It also happens when an ordinary user starts the system's condor_master.
steps:
  - by: admin
    do: Check the directories' owner and free space.
    run: ls -ld $(condor_config_val LOG LOCK); df -h $(condor_config_val LOG)
changes:
  - by: admin
    do: Free space, or give the directory and its logs back to the condor account (or the one in `CONDOR_IDS`), then start the service as root.
    apply:
      - chown -R condor:condor /var/log/condor
      - systemctl restart condor
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/dprintf_setup.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/dprintf.cpp
  - https://github.com/htcondor/htcondor/blob/main/docs/codes-other-values/daemoncore-daemon-exit-codes.rst
examples:
  - "dprintf() had a fatal error in pid 8812"
