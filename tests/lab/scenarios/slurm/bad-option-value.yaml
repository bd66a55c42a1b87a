script: |
  #SBATCH --cpus-per-task=$NCPU
  hostname
values: {option: cpus-per-task, value: "2"}
