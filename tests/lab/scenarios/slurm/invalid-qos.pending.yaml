rig: slurmdbd
config: PartitionName=batch Nodes=ALL Default=YES AllowQos=normal
root: |
  sacctmgr -i add qos long
  sacctmgr -i modify user alice set qos+=long
script: |
  #SBATCH --qos=long
  hostname
values: {qos: normal}
