script: |
  #SBATCH --ntasks=1
  mpirun --bind-to none -np 2 ./hello
root: start-slurm
job: slurm-job
values: {ranks: 2}
