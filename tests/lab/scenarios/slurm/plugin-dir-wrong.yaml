root: echo PluginDir=/usr/lib64/slurm >> /etc/slurm/slurm.conf
job: sinfo
