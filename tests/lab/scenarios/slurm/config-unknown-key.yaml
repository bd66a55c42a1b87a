root: echo SlurmdTimout=300 >> /etc/slurm/slurm.conf
job: slurm-restart
by: root
