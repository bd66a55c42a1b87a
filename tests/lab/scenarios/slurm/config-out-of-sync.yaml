root: |
  echo SlurmdTimeout=200 >> /etc/slurm/slurm.conf
job: |
  : > /var/log/slurm/slurmctld.log
  systemctl restart slurmd
  sleep 2
  cat /var/log/slurm/slurmctld.log
by: root
