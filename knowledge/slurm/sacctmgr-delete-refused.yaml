title: sacctmgr will not remove an association that is in use
match:
  - Job(s) active, cancel job(s) before remove
  - You can not remove the default account of a user
  - would not have access to their default qos
  - "You must change the default account of these users"
  - "Please either remove the accounts listed above from list"
cause: The association still has jobs (perhaps only runaway records), is the user's default account, or would be left without its default QOS.
steps:
  - by: admin
    do: Look for jobs, real and runaway.
    run: squeue -A {account}; sacctmgr show runawayjobs
changes:
  - by: admin
    do: Let the jobs end and fix runaways. Change the user's `DefaultAccount` or `DefaultQOS` first, then repeat the command.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples:
  - "Error with request: Job(s) active, cancel job(s) before remove"
