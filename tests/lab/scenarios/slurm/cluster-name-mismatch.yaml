root: sed -i s/^ClusterName=.*/ClusterName=hpc/ /etc/slurm/slurm.conf
job: slurm-restart
by: root
values: {state_dir: /var/spool/slurmctld, old_name: cluster}
