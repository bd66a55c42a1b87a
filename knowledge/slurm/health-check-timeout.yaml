title: The node health check did not finish in time
match:
  - "Health check failed: Script timed out"
  - "NHC: Script timed out"
  - Watchdog timer unable to terminate hung NHC process
  - NHC watchdog timer
  - health_check killed by signal
cause: NHC stops after 30 seconds. A check hung on a file system or GPU, or its own `sinfo` and `scontrol` calls waited for a slow controller.
steps:
  - by: admin
    do: Trace a run to see where it stalls.
    run: time nhc -d
changes:
  - by: admin
    do: Mend what hangs. If the checks are only slow, allow longer, staying under slurmd's 60-second limit.
    file: /etc/sysconfig/nhc
    set: TIMEOUT=50
    basis: suggested
sources:
  - https://github.com/mej/nhc/issues/161
  - https://github.com/mej/nhc/issues/134
examples:
  - "nhc[4121]: Health check failed:  Script timed out."
