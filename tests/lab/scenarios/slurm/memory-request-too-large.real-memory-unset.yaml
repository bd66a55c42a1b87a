config: NodeName=node01 CPUs=2
script: |
  #SBATCH --mem=1G
  hostname
change: RealMemory
values: {megabytes: "2000"}
