title: A Slurm daemon cannot write its pid file
weight: warning
match:
  - phrase: Unable to open pidfile {path}
    with_any: [slurm]
  - phrase: Unable to remove pidfile
    with_any: [slurm]
  - Unable to access old pidfile
  - phrase: Unable to lock pidfile
    with_any: [slurm]
cause: The pid file's directory is missing after a reboot, or belongs to root while the daemon runs as slurm. This matters only with `Type=forking` units, which then time out.
steps:
  - do: See the unit's type and runtime directory.
    run: systemctl cat slurmctld slurmdbd | grep -E 'Type|PIDFile|RuntimeDirectory'
changes:
  - by: admin
    do: Put the file in the unit's `RuntimeDirectory`. For slurmdbd the key is `PidFile` in slurmdbd.conf.
    file: slurm.conf
    set: SlurmctldPidFile=/run/slurmctld/slurmctld.pid
    apply: systemctl restart slurmctld
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/stackhpc/ansible-role-openhpc/pull/217
  - https://github.com/SchedMD/slurm/blob/master/src/common/daemonize.c
examples:
  - "slurmdbd: error: Unable to open pidfile `/var/run/slurmdbd.pid': Permission denied"
