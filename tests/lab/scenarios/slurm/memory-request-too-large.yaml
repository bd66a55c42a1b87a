script: |
  #SBATCH --mem=64G
  hostname
values: {megabytes: "1500"}
