rig: slurm22
script: |
  #SBATCH --partition=short
  hostname
values: {name: batch}
