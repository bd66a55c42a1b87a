script: |
  #SBATCH --ntasks=2
  mpirun --bind-to none --hostfile hosts.txt -np 2 ./hello
root: start-slurm
job: slurm-job
values: {hostfile: hosts.txt}
