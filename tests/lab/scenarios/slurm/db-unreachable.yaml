rig: slurmdbd
root: |
  systemctl stop slurmdbd mariadb
job: timeout 4 systemctl restart slurmdbd && sacctmgr show cluster
by: root
paste: journalctl -u slurmdbd
