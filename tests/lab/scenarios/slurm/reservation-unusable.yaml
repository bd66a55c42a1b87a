script: |
  #SBATCH --reservation=workshop
  hostname
