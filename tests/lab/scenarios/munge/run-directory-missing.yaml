root: systemctl stop munge; rm -r /run/munge
job: runuser -u munge munged && sinfo
by: root
