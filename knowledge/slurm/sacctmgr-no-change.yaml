title: sacctmgr found nothing to add or change
match:
  - phrase: Nothing new added
    with_any:
      - sacctmgr
  - phrase: Nothing modified
    with_any:
      - sacctmgr
  - phrase: Nothing deleted
    with_any:
      - sacctmgr
  - phrase: Data has not changed since time specified
    with_any:
      - sacctmgr
  - Request didn't affect anything
  - "Account already child of parent account specified"
cause: The record already has those values, or the `where` clause matched no association. An association is one combination of cluster, account, user and partition.
steps:
  - do: See what exists.
    run: sacctmgr show assoc format=Cluster,Account,User,Partition,QOS
changes:
  - by: admin
    do: Put the selection after `where` and the new values after `set`. To give a user another account or partition, use `sacctmgr add user`, not `modify`.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/sacctmgr/account_functions.c
examples:
  - |
    $ sacctmgr modify user alice where account=phys set MaxJobs=10
     Nothing modified
