title: A Slurm daemon's log is empty, or grows without end
symptoms:
  - slurmctld log is empty after logrotate ran
  - slurmd keeps writing to the old rotated or deleted log file
  - slurm daemons write nothing under /var/log/slurm
  - slurmctld log grows by gigabytes and fills /var
  - slurmctld.log has been zero bytes since the weekly rotation
cause: The daemons keep their log open until they get SIGUSR2, and nothing rotates it by default. With no log file configured they write to syslog. Debug levels and `DebugFlags` multiply the volume.
steps:
  - do: See where the logs go and at what level; `info` is normal. With no file, use `journalctl -u slurmctld`.
    run: scontrol show config | grep -E 'LogFile|Debug'
changes:
  - by: admin
    do: Rotate with logrotate, and reopen the log in its `postrotate` script. Do likewise for slurmd and slurmdbd.
    apply: pkill -x --signal USR2 slurmctld
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man8/slurmctld.8
