title: Accounting records are piling up in the controller
match:
  - RESTART SLURMDBD NOW
  - agent queue filling
  - agent queue is full
symptoms:
  - DBD agent queue size in sdiag keeps growing
  - sacct lags hours behind what squeue shows
  - recent jobs reach the slurm accounting database very late
  - slurmctld cannot flush accounting messages to slurmdbd fast enough
  - sacct still lists finished jobs as pending during database trouble
cause: slurmctld holds records while slurmdbd is down or stuck, and discards them once `MaxDBDMsgs` is reached. Those jobs will be missing from sacct.
steps:
  - do: Watch whether the queue falls.
    run: sdiag | grep 'DBD Agent'
  - by: admin
    do: Look for a database error that repeats.
    run: tail -30 /var/log/slurm/slurmdbd.log
changes:
  - by: admin
    do: Get the database and slurmdbd running. Afterwards check `sacctmgr show runawayjobs`.
    apply: systemctl restart slurmdbd
    basis: upstream
  - by: admin
    do: Raise `MaxDBDMsgs` in slurm.conf before a long outage.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/accounting_storage/slurmdbd/slurmdbd_agent.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
examples:
  - "slurmctld: error: agent queue filling (10012), MaxDBDMsgs=20024, RESTART SLURMDBD NOW"
