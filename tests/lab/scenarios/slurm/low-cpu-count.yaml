root: |
  sed -i 's/CPUs=2/CPUs=1024/' /etc/slurm/slurm.conf
  systemctl restart slurmctld slurmd
paste: grep error /var/log/slurm/slurmctld.log | tail -n 3
values:
  cpus: $(slurmd -C | grep -oP ' CPUs=\K\d+')
  sockets: $(slurmd -C | grep -oP 'SocketsPerBoard=\K\d+')
  cores: $(slurmd -C | grep -oP 'CoresPerSocket=\K\d+')
  threads: $(slurmd -C | grep -oP 'ThreadsPerCore=\K\d+')
