script: |
  #SBATCH --mem 1 G
  hostname
values: {option: mem, value: 1G}
