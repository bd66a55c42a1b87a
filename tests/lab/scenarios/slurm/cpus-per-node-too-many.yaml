script: |
  #SBATCH --nodes=1
  #SBATCH --cpus-per-task=8
  hostname
values: {cpus: "2"}
