title: The job asks for a QOS that its owner may not use
match:
  - "Reason: QOSAccess"
  - "does not have access to QOS {qos} (QOSList"
  - "ERROR: invalid QOS specified"
cause: A QOS is open only to the users, groups, accounts and classes whose `QLIST` names it.
steps:
  - do: See which QOS the job asked for.
    run: checkjob {job}
changes:
  - by: user
    do: Resubmit without the QOS request.
    basis: suggested
  - by: admin
    do: Add the QOS to `QLIST` on the user's `USERCFG` line in maui.cfg, restart, and release the job.
    apply: releasehold -a {job}
    basis: upstream
sources:
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/7.3qos.rst
  - https://github.com/jbarber/maui/blob/master/src/moab/MConst.c
examples: 'Holds:    Batch  (hold reason:  QOSAccess)'
