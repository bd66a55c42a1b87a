rig: slurm22
root: |
  runuser -u munge -- mungekey --force
  install -d -o munge /run/munge-head
  runuser -u munge -- munged -S /run/munge-head/socket --pid-file=/run/munge-head/pid --log-file=/run/munge-head/log
  sed '$a AuthInfo=socket=/run/munge-head/socket' /etc/slurm/slurm.conf > /etc/slurm/head.conf
  echo SLURM_CONF=/etc/slurm/head.conf > /etc/default/slurmctld
  systemctl restart slurmctld
job: sinfo
values: {controller: node01}
