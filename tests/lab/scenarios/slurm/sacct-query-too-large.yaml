rig: slurmdbd
root: echo MaxQueryTimeRange=7-0 >> /etc/slurm/slurmdbd.conf; systemctl restart slurmdbd
job: sacct -X -S now-30days
values: {start: now-6days, end: now}
instead: true
