rig: mpich
script: |
  #SBATCH --ntasks=2
  srun ./hello
root: start-slurm
job: slurm-job
values: {plugin: pmi2}
