script: |
  #SBATCH --array=1500
  hostname
values: {size: "2001"}
