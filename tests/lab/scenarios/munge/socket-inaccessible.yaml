root: chmod 700 /run/munge
job: sinfo
