root: |
  install -o munge -m 640 /dev/null /var/log/munge/munged.log
  chmod 644 /etc/munge/munge.key
job: systemctl restart munge && sinfo
by: root
