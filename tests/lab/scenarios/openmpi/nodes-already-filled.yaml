rig: openmpi4
script: |
  #SBATCH --ntasks=2
  mpirun --bind-to none --host node07 -np 2 ./hello
root: start-slurm
job: slurm-job
values: {hosts: node07}
