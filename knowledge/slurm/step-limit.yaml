title: The job has started too many steps
match: Step limit reached for this job
cause: Each srun is a step, and a job may start only `MaxStepCount` of them (40,000 by default).
steps:
  - do: See the limit.
    run: scontrol show config | grep MaxStepCount
changes:
  - by: user
    do: Run small single-node commands without srun (use `xargs -P` or GNU parallel), or split the work over a job array.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
examples: "srun: error: Unable to create step for job 6104: Step limit reached for this job"
