root: systemctl stop munge; rm /etc/munge/munge.key
job: systemctl restart munge && sinfo
by: root
change: mungekey
