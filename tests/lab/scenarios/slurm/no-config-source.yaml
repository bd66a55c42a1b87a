root: mv /etc/slurm /opt/slurm
job: sinfo
values: {file: /opt/slurm/slurm.conf}
