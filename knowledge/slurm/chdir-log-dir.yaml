title: The daemon could not change into its log directory
role: harmless
match:
  - "chdir(/var/log): Permission denied"
  - chdir to /var/tmp
  - Possible corrupt pidfile
  - High latency for 1000 calls to gettimeofday
cause: slurmctld picks a working directory for core dumps and falls back to another when the log directory is not its own. That, an empty pid file, or a slow clock call at start-up does not stop it.
steps:
  - by: admin
    do: If the daemon exits, paste the `fatal:` line that follows.
    run: journalctl -u slurmctld -n 30
sources:
  - https://github.com/mknoxnv/ubuntu-slurm/issues/3
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/controller.c
examples:
  - "error: chdir(/var/log): Permission denied"
