rig: slurmdbd
root: |
  systemctl stop slurmdbd
  mariadb -e 'revoke all on slurm_acct_db.* from slurm@localhost'
job: timeout 4 systemctl restart slurmdbd && sacctmgr show cluster
by: root
paste: journalctl -u slurmdbd
values: {storage_host: 127.0.0.1}
