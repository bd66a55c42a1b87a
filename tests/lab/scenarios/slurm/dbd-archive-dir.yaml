rig: slurmdbd
root: echo ArchiveDir=/var/spool/slurm/archive >> /etc/slurm/slurmdbd.conf
job: slurm-restart
by: root
values: {archive_dir: /var/spool/slurm/archive}
