title: The job router cannot submit to the local HTCondor schedd
match:
  - phrase: "failed to submit job"
    with_any: [JobRouter failure]
  - "does not match the QUEUE_SUPER_USER_MAY_IMPERSONATE regular expression"
  - "because this instance of the schedd has never seen that user submit any jobs"
  - "SetEffectiveOwner security violation"
cause: The router submits on behalf of each user. It is pointed at the wrong schedd or spool, or the local schedd does not let it act as that user.
steps:
  - by: admin
    do: Check that these name the CE's host, the local collector and the local spool.
    run: condor_ce_config_val JOB_ROUTER_SCHEDD2_NAME JOB_ROUTER_SCHEDD2_POOL JOB_ROUTER_SCHEDD2_SPOOL
changes:
  - by: admin
    do: In the local HTCondor's configuration, let queue superusers act as the mapped accounts.
    file: condor_config.local
    set: QUEUE_SUPER_USER_MAY_IMPERSONATE = {pattern}
    values: {pattern: "a regular expression for those accounts; the CE's guide uses .*"}
    apply: condor_reconfig
    risk: Queue superusers can then run jobs as every account that the pattern fits, so keep it narrow.
    undo: Remove the line and run condor_reconfig.
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor-ce/blob/docs/docs/v24/troubleshooting/common-issues.md
  - https://github.com/htcondor/htcondor/blob/main/src/condor_schedd.V6/qmgmt.cpp
examples:
  - "Queue super user not allowed to set owner to alice, because this instance of the schedd has never seen that user submit any jobs."
