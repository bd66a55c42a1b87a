title: The QOS cannot be deleted while it is someone's default
match:
  - Associations listed below have these as their Default QOS
  - Please either remove the qos' listed above from list
cause: sacctmgr will not leave an association with a default QOS that no longer exists.
steps:
  - do: Find the associations that use it.
    run: sacctmgr show assoc format=cluster,account,user,defaultqos
changes:
  - by: admin
    do: Give each another `DefaultQOS` with `sacctmgr modify`, then delete the QOS.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/src/sacctmgr/qos_functions.c
examples: " Associations listed below have these as their Default QOS."
