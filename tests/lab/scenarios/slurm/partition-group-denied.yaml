config: |
  EnforcePartLimits=ALL
  PartitionName=batch Nodes=ALL Default=YES AllowGroups=bob
root: usermod --append --groups bob alice
