entry: slurm/pending-reason#PartitionDown
root: scontrol update PartitionName=batch State=DOWN
check: slurm-wait
change: State=UP
