script: |
  #SBATCH --licenses=ansys:2
  hostname
