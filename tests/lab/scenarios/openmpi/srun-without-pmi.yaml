rig: openmpi4
script: |
  #SBATCH --ntasks=2
  srun ./hello
root: start-slurm
job: slurm-job
change: MpiDefault
