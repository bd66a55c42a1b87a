config: TaskPlugin=task/affinity
user: 'export SLURM_CPU_BIND=quiet,mask_cpu:0xF0000 SLURM_CPU_BIND_LIST=0xF0000 SLURM_CPU_BIND_TYPE=mask_cpu:'
script: srun hostname
