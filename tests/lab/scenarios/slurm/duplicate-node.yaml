root: echo NodeName=node01 CPUs=2 >> /etc/slurm/slurm.conf
job: slurm-restart
by: root
change: none
