root: |
  systemctl stop slurmctld
  rm -r /var/spool/slurmctld
job: slurm-restart
by: root
