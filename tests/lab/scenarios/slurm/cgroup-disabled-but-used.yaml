root: sed -i s,task/none,task/cgroup, /etc/slurm/slurm.conf
job: slurm-restart
by: root
