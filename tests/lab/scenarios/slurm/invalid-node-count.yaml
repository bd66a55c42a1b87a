config: |
  EnforcePartLimits=ALL
  PartitionName=batch Nodes=ALL Default=YES MaxNodes=1
script: |
  #SBATCH --nodes=2
  hostname
values: {count: "1"}
