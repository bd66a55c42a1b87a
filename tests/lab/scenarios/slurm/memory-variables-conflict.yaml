user: export SLURM_MEM_PER_CPU=100 SLURM_MEM_PER_NODE=200
job: srun hostname
