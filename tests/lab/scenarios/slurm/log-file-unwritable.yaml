root: |
  rm /var/log/slurm/slurmctld.log
  chown root: /var/log/slurm
job: systemctl restart slurmctld; journalctl -u slurmctld
by: root
