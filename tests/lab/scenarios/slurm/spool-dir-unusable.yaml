root: |
  sed -i 's|^SlurmdSpoolDir=.*|SlurmdSpoolDir=/var/spool/slurm/d|' /etc/slurm/slurm.conf
job: slurm-restart
by: root
values: {spool_dir: /var/spool/slurm/d}
