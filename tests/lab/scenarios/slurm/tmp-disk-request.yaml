script: |
  #SBATCH --tmp=100G
  hostname
