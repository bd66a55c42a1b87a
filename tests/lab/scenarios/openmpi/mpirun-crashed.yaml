script: |
  #SBATCH --ntasks=2
  echo node09 > hosts
  mpirun --bind-to none --hostfile hosts -np 2 ./hello
root: start-slurm
job: slurm-job
values: {hostfile: hosts}
