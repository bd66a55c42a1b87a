root: scontrol update PartitionName=batch State=DRAIN
