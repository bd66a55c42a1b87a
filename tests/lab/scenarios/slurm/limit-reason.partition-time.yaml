entry: slurm/limit-reason#PartitionTimeLimit
script: |
  #SBATCH --time=2:00:00
  hostname
check: slurm-wait
values: {limit: "30"}
