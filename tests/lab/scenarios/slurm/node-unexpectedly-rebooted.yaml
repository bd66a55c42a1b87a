root: |
  echo SLURMD_OPTIONS=-b > /etc/default/slurmd
  sleep 2
  systemctl restart slurmd
paste: sinfo -R; scontrol show node node01 | grep Reason
