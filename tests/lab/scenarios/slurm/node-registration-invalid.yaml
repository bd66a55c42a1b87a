root: |
  sed -i 's/RealMemory=2000/RealMemory=9000000/' /etc/slurm/slurm.conf
  systemctl restart slurmctld slurmd
paste: grep node_registration /var/log/slurm/slurmctld.log
values: {setting: RealMemory, detected: "2000"}
