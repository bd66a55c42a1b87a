config: PartitionName=batch Nodes=ALL
values: {name: batch}
