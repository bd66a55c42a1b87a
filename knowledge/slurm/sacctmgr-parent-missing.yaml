title: sacctmgr refers to a QOS or account that does not exist yet
match:
  - You gave a bad qos
  - You gave a bad default qos
  - Invalid parent account specified
  - phrase: This account {account} doesn't exist
    with_any: [sacctmgr, Contact your admin to add]
  - phrase: Parent account {account} doesn't exist
    with_any: [sacctmgr, cluster]
cause: "Records must be created in order: cluster, QOS, parent account, account, user."
steps:
  - do: List what exists.
    run: sacctmgr show qos format=Name; sacctmgr show account
changes:
  - by: admin
    do: Create the missing one with `sacctmgr add qos NAME` or `sacctmgr add account NAME`, then repeat the command.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/sacctmgr/association_functions.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples:
  - "sacctmgr: error: You gave a bad qos 'long'.  Use 'list qos' to get complete list."
