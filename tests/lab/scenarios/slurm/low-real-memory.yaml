root: |
  sed -i 's/RealMemory=2000/RealMemory=9000000/' /etc/slurm/slurm.conf
  systemctl restart slurmctld slurmd
paste: grep error /var/log/slurm/slurmctld.log | tail -n 4
values: {megabytes: "2000"}
