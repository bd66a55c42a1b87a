title: Routine notices from a starting Slurm daemon
role: harmless
match:
  - High latency for 1000 calls to gettimeofday
  - No memory enforcing mechanism configured
  - No parameter for mcs plugin, default values set
  - CPU frequency setting not configured for this node
  - backup_controller not specified
  - No specialized cores configured by default on this node
  - Reserved system memory limit not configured for this node
  - Not running as root. Can't drop supplementary groups
  - Job accounting information gathered, but not stored
  - Core limit is only
  - phrase: ondemand set
    with_any:
      - MCSParameters
cause: The daemon is listing optional features that are not configured, such as memory enforcement, MCS labels or CPU frequency control, or noting a slow system clock. None of these lines stops it.
steps:
  - by: admin
    do: If the daemon does exit, the reason is on a later `fatal:` or `error:` line.
    run: journalctl -u slurmctld -u slurmd -u slurmdbd -n 40
sources:
  - https://github.com/SchedMD/slurm/blob/slurm-22-05-8-1/src/slurmctld/controller.c
  - https://github.com/SchedMD/slurm/blob/slurm-22-05-8-1/src/common/cpu_frequency.c
examples:
  - "slurmctld: No parameter for mcs plugin, default values set"
