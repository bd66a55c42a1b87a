rig: slurmdbd
job: systemctl restart slurmdbd; journalctl -u slurmdbd
by: root
paths: {my.cnf: /etc/mysql/conf.d/lab.cnf}
