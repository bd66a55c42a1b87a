config: EnforcePartLimits=ALL
script: |
  #SBATCH --time=2-00:00:00
  hostname
values: {limit: "1:00:00"}
