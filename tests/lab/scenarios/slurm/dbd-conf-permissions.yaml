rig: slurmdbd
root: chmod 644 /etc/slurm/slurmdbd.conf
job: slurm-restart
by: root
