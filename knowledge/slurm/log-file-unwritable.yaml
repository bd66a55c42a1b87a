title: A Slurm daemon cannot open its log file
match:
  - phrase: Unable to open logfile {path}
    with_any:
      - slurm
      - slurmctld
      - slurmd
      - slurmdbd
  - phrase: Unable to open log file {path}
    with_any:
      - slurmctld
      - slurmdbd
  - "slurm_jobacct.log: Permission denied"
  - "slurm_jobcomp.log: Permission denied"
  - phrase: "error: chown({path}.log"
    with_any: [slurmctld, slurmdbd]
  - "fatal: Unable to open logfile"
cause: The log's directory does not exist, or the file belongs to root after a start by hand or a log rotation. slurmctld and slurmdbd write as `SlurmUser`.
steps:
  - do: See which paths are configured and who owns them.
    run: grep -iE 'LogFile|JobCompLoc' /etc/slurm/slurm.conf; ls -la /var/log/slurm
changes:
  - by: admin
    do: Keep the logs in a directory that slurm owns, chown any existing files, and have logrotate create them as slurm.
    apply: install -d -o slurm -g slurm -m 0755 /var/log/slurm
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/log.c
  - https://github.com/stackhpc/ansible-role-openhpc/issues/25
examples:
  - "slurmctld: error: Unable to open logfile `/var/log/slurm/slurmctld.log': Permission denied"
