title: The job waits because its user or group has used its share
weight: warning
match:
  - "submitter limit exceeded"
  - phrase: ": group quota exceeded"
    with_any: [Rejected, match failure]
  - phrase: ": insufficient priority"
    with_any: [Rejected, match failure]
  - phrase: ": PREEMPTION_REQUIREMENTS == False"
    with_any: [Rejected, match failure]
symptoms:
  - other users' HTCondor jobs start while mine wait, although I submitted first
  - our condor accounting group cannot use idle slots beyond its quota
  - one user takes the whole condor pool and mine get nothing
  - my condor jobs start slowly after heavy use last week
  - condor_userprio shows a bad priority and few of my jobs run
cause: HTCondor shares the pool by recent use and group quota, not by order of submission. Slots match, but this submitter is not due another one now.
steps:
  - do: Compare priorities (lower is better), and each group's use with its quota.
    run: condor_userprio -grouporder -quotas -priority
changes:
  - by: user
    do: Wait, as past use fades within days, and check that `accounting_group` names your group.
    basis: suggested
  - by: admin
    do: Let groups use spare slots beyond their quota.
    when: slots stand idle meanwhile
    file: condor_config.local
    set: GROUP_ACCEPT_SURPLUS = True
    apply: condor_reconfig
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_negotiator.V6/matchmaker.cpp
examples:
  - "Reason for last match failure: submitter limit exceeded"
