rig: openmpi4
script: |
  #SBATCH --ntasks=2
  [ -f hosts ] || echo 'node[01]' > hosts
  mpirun --bind-to none --hostfile hosts -np 2 ./hello
root: start-slurm
job: slurm-job
values: {hostfile: hosts}
