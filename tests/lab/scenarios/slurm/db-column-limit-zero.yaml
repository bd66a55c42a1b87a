# A failed start leaves the database behind. Dropping it makes every start a first one.
root: |
  chown slurm: /etc/slurm/slurmdbd.conf; chmod 600 /etc/slurm/slurmdbd.conf
  systemctl start mariadb
  mariadb -e "grant all on slurm_acct_db.* to slurm@localhost identified by 'lab'"
job: systemctl restart slurmdbd || { mariadb -e 'drop database slurm_acct_db'; false; }
by: root
