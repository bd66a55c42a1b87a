script: |
  #SBATCH --nodelist=node17
  hostname
