config: PartitionName=batch Nodes=ALL
change: Default=YES
