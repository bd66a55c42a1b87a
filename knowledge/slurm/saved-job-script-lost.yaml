title: The controller has lost a queued job's script or environment
match:
  - Could not open script file for JobId={job}
  - Could not open environment file for JobId={job}
  - Script for JobId={job} lost, state set to FAILED
cause: Each batch job's script and environment are kept in a `hash.N` folder of `StateSaveLocation`. They were deleted, left behind in a move, or are unreadable to `SlurmUser`.
steps:
  - by: admin
    do: Find the folder, and look in it for `hash.*/job.{job}` and its owner.
    run: scontrol show config | grep StateSaveLocation
changes:
  - by: user
    do: Submit the job again.
    basis: suggested
  - by: admin
    do: Restore the `hash.*` folders with `SlurmUser` as owner. Keep the directory out of /tmp, and shared between the controllers.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/slurmctld/job_mgr.c
examples: "error: Could not open script file for JobId=812"
