rig: slurm22
root: echo 'ulimit -n 512' > /etc/default/slurmd; systemctl restart slurmd
user: ulimit -S -n 1024
script: srun hostname
job: slurm-job --propagate=NOFILE job.sh
change: none
