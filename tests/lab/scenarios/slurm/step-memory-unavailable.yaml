user: export SLURM_MEM_PER_NODE=1500
script: |
  #SBATCH --ntasks=1
  export SLURM_MEM_PER_NODE=1500
  unset SLURM_MEM_PER_CPU
  srun hostname
at: srun
