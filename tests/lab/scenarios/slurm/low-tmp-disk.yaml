root: |
  sed -i 's/CPUs=2/CPUs=2 TmpDisk=90000000/' /etc/slurm/slurm.conf
  systemctl restart slurmctld slurmd
paste: grep error /var/log/slurm/slurmctld.log | tail -n 3
values: {megabytes: "100"}
