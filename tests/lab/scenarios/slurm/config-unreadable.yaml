root: chmod 600 /etc/slurm/slurm.conf
job: timeout 3 sinfo
