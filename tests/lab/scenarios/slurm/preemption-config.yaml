root: echo PreemptType=preempt/partition_prio >> /etc/slurm/slurm.conf
job: slurm-restart
by: root
