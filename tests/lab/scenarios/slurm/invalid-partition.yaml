script: |
  #SBATCH --partition=short
  hostname
values: {name: batch}
