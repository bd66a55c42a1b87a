title: The job cannot be changed in its present state
match:
  - Job is no longer pending execution
  - Job is not pending nor running
  - Job can not be altered now, try again later
  - Only batch jobs are accepted or processed
  - Job has already finished for job
  - Requested operation is presently disabled for job
  - "Job is not suspended for job"
  - "Job is not running for job"
  - "Job is not finished for job"
  - "Job is pending execution for job"
  - "Job is current suspended, requested operation disabled"
cause: Most fields can be changed only while a job is pending. Only batch jobs that allow it can be requeued; an interactive job, or one with `Requeue=0`, cannot.
steps:
  - do: Check `JobState`, `BatchFlag` and `Requeue`.
    run: scontrol show job {job}
changes:
  - by: user
    do: Resubmit with the new values, and with `--requeue` if the job must requeue itself.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://slurm.schedmd.com/sbatch.html
examples: Job is no longer pending execution for job 7002
