title: Limits set with sacctmgr have no effect
symptoms:
  - slurm ignores MaxJobs or GrpTRES limits that I set with sacctmgr
  - users can exceed their QOS limits in slurm
  - users without a slurm account can still submit jobs
  - sacctmgr limits have no effect, users run more jobs than allowed
  - slurm keeps starting jobs after the account's hours are used up
  - MaxWall on the association is not enforced
  - set MaxJobs on a user with sacctmgr but he is running many more
  - slurm per user cap is exceeded right after I configured it
  - put GrpTRES on a slurm account but they use far more cpus
cause: Associations and QOS limits are only recorded until `AccountingStorageEnforce` tells the controller to apply them.
steps:
  - do: "`none` confirms it."
    run: scontrol show config | grep AccountingStorageEnforce
changes:
  - by: admin
    do: Enforce them.
    file: slurm.conf
    set: AccountingStorageEnforce=associations,limits,qos
    apply: systemctl restart slurmctld
    risk: Users who have no association can no longer submit, so add them first.
    undo: Remove the setting and restart slurmctld.
    basis: upstream
  - by: admin
    when: it is already enforced
    do: A partition's or job's QOS overrides the same limit on the association. Compare them with `scontrol show assoc_mgr`. Jobs that were already running are not stopped.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
