title: The job may not start steps now
match:
  - "Unable to create step for job {job}: Requested operation is presently disabled"
  - "Unable to create step for job {job}: Job is pending execution"
  - "Unable to create step for job {job}: Access/permission denied"
cause: srun is joining a job that is suspended, has not started, or belongs to someone else. `--jobid` or `SLURM_JOB_ID` may point at the wrong job.
steps:
  - do: Check its owner and state.
    run: squeue -j {job} -o '%i %u %T %r'
changes:
  - by: user
    do: Wait until it is RUNNING, and run srun as its owner. Unset a stale `SLURM_JOB_ID`.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "srun: error: Unable to create step for job 7003: Job is pending execution"
