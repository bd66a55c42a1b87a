title: scontrol cannot update that parameter
match:
  - Update of this parameter is not supported
  - No valid entity in update command
cause: The name is misspelt, belongs to another kind of object, or can be changed only in slurm.conf, as a node's CPUs and memory can. An unquoted value with spaces also gives this.
steps:
  - do: See what each kind of update accepts.
    run: man scontrol
changes:
  - by: user
    do: Name the object first (`JobId=`, `NodeName=` or `PartitionName=`), put no spaces around `=`, and quote values such as `Reason="bad disk"`.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/scontrol/update_node.c
examples:
  - "Update of this parameter is not supported: RealMemory=64000"
