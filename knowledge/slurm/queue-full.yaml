title: The controller's job table is full
match:
  - Slurm temporarily unable to accept job, sleeping and retrying
  - Slurm job queue full, sleeping and retrying
  - "Batch job submission failed: Resource temporarily unavailable"
  - MaxJobCount limit reached
  - Unable to create job record, try again
  - "MaxJobCount limit from slurm.conf reached"
symptoms:
  - sbatch sleeps and retries once ten thousand jobs are queued
  - nobody can submit to slurm after someone queued a giant array
cause: The cluster holds `MaxJobCount` jobs, counting every array task and jobs that have just ended, or the controller is too busy to take more. sbatch retries for a while by itself.
steps:
  - do: Compare the limit with the number of jobs, plus the size of your array.
    run: scontrol show config | grep MaxJobCount; squeue -h -r -t all | wc -l
changes:
  - by: user
    do: Submit later, in smaller batches, or pack short tasks into fewer jobs.
    basis: suggested
  - by: admin
    do: Raise the limit, and cap single users with a `MaxSubmitJobs` limit.
    file: slurm.conf
    set: MaxJobCount={count}
    apply: systemctl restart slurmctld
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/sbatch/sbatch.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "sbatch: error: Slurm temporarily unable to accept job, sleeping and retrying"
