title: The running job cannot be shrunk that way
match:
  - request to shrink JobId={job} denied by configuration
  - You cannot remove the batch host from a job when resizing
cause: The node that runs the batch script must stay in the job, and `disable_job_shrink` in `SchedulerParameters` forbids shrinking altogether.
steps:
  - do: Find the batch host, and see whether shrinking is off.
    run: scontrol show job {job} | grep BatchHost; scontrol show config | grep SchedulerParameters
changes:
  - by: user
    do: Keep the batch host in the new node list. Where shrinking is off, submit the smaller phase as a job of its own.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/slurmctld/job_mgr.c
examples: "error: _update_job: request to shrink JobId=812 denied by configuration"
