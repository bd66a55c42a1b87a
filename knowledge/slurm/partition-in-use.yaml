title: A partition cannot be deleted while jobs use it
match:
  - phrase: Partition is in use
    with_any: [scontrol, delete_partition]
cause: Pending or running jobs still name the partition.
steps:
  - do: List them.
    run: squeue -a -p {partition}
changes:
  - by: admin
    do: Close it to new jobs, and delete it once it is empty. Remove it from slurm.conf too, or it returns.
    apply: scontrol update PartitionName={partition} State=DRAIN
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "delete_partition PartitionName=old: Partition is in use"
