script: |
  #SBATCH --constraint=skylake
  hostname
