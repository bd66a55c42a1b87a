root: |
  chown slurm: /etc/slurm/slurmdbd.conf; chmod 600 /etc/slurm/slurmdbd.conf
  systemctl start mariadb
  mariadb -e "create database slurm_acct_db; grant all on slurm_acct_db.* to slurm@localhost identified by 'lab'"
  systemctl start slurmdbd
job: sacct
values: {dbd_host: node01, state_dir: /var/spool/slurmctld}
