title: A periodic remove policy removed the job
weight: broad
match:
  - "The job attribute PeriodicRemove expression"
  - "The system macro SYSTEM_PERIODIC_REMOVE expression"
  - "removed by SYSTEM_PERIODIC_REMOVE"
unless: [evaluated to UNDEFINED]
symptoms:
  - condor removes my jobs automatically after a fixed time
  - held HTCondor jobs get deleted by a site policy
  - condor jobs are aborted by the system and vanish from the queue
cause: The job's `periodic_remove`, or the site's `SYSTEM_PERIODIC_REMOVE`, became true. Such rules usually cover long holds, run time, memory, disk or too many restarts.
steps:
  - do: Compare each clause with the job's last values. If it was removed for staying held, `LastHoldReason` is the real fault.
    run: condor_history {job} -limit 1 -af:l RemoveReason LastHoldReason RemoteWallClockTime MemoryUsage DiskUsage NumJobStarts
changes:
  - by: user
    do: Raise the request that the true clause tests, or relax your own `periodic_remove`, and resubmit.
    basis: suggested
  - by: user
    when: the expression is your own and you no longer need it
    do: Take it out, and resubmit.
    file: submit file
    remove: periodic_remove
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/user_job_policy.cpp
  - https://github.com/dmwm/CRABServer/issues/5351
examples:
  - "The job attribute PeriodicRemove expression 'NumJobStarts > 3' evaluated to TRUE"
