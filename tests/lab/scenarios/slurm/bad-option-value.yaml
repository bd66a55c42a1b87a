script: |
  #SBATCH --cpus-per-task=$NCPU
  hostname
values: {option: cpus-per-task, literal_value: "2"}
