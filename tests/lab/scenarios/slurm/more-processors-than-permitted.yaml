script: |
  #SBATCH --ntasks=1
  srun --ntasks=2 hostname
values: {tasks: "2"}
