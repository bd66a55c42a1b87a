root: systemctl stop slurmctld
job: srun hostname
