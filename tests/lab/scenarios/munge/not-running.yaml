root: systemctl stop munge
job: sinfo
