title: The daemon could not change into its log directory
role: harmless
match:
  - "chdir(/var/log): Permission denied"
  - chdir to /var/tmp
  - Possible corrupt pidfile
cause: slurmctld picks a working directory for core dumps and falls back to another when the log directory is not its own. Neither that nor an empty pid file stops it.
steps:
  - by: admin
    do: If the daemon exits, paste the `fatal:` line that follows.
    run: journalctl -u slurmctld -n 30
sources:
  - https://github.com/mknoxnv/ubuntu-slurm/issues/3
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/controller.c
examples:
  - "error: chdir(/var/log): Permission denied"
