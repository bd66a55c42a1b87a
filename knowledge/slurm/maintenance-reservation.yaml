title: The job would run into a maintenance window
match:
  - ReqNodeNotAvail, Reserved for maintenance
  - Job can not start due to maintenance reservation
  - phrase: Reserved for maintenance
    with_any: [squeue, ReqNodeNotAvail, NODELIST]
symptoms:
  - slurm jobs stay pending although nodes are idle just before the scheduled maintenance
  - long slurm jobs will not start before the downtime but short ones do
  - my job's start time is after the upcoming slurm maintenance window
  - sinfo shows maint or resv nodes and my job waits
  - slurm says nodes are reserved for maintenance although it is days away
  - job with a week of walltime pends ahead of the planned outage
cause: Its time limit reaches past the start of a maintenance reservation, so Slurm holds it back until the maintenance is over.
steps:
  - do: See `StartTime` of the reservation flagged MAINT.
    run: scontrol show reservation
changes:
  - by: user
    do: Leave it queued, or shorten the limit (`--time`) if the work can finish before then.
    apply: scontrol update JobId={job} TimeLimit={limit}
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/node_scheduler.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: 7730 cpu md alice PD 0:00 4 (ReqNodeNotAvail, Reserved for maintenance)
