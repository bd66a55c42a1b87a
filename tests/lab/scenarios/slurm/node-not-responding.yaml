config: SlurmdTimeout=5
root: |
  systemctl stop slurmd
  await 40 'scontrol show node | grep State=DOWN'
paste: grep -i respond /var/log/slurm/slurmctld.log
