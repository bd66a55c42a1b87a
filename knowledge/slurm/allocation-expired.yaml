title: srun is trying to join a job that has ended
match:
  - Unable to confirm allocation for job {job}
  - Slurm job {job} has expired
  - Expired or invalid job
  - "Unable to create step for job {job}: Job/step already completing or completed"
  - "Unable to create job step: Job/step already completing or completed"
  - "Unable to create step for job {job}: Invalid job id specified"
unless: [Socket timed out, Unable to contact slurm controller, Zero Bytes were transmitted]
cause: "`SLURM_JOB_ID` names an allocation that is over. The shell, tmux session or editor outlived its salloc, the job reached its time limit, or the script ended while background steps were still starting."
steps:
  - do: See how that job ended.
    run: sacct -X -j $SLURM_JOB_ID -o jobid,state,end
changes:
  - by: user
    do: Open a fresh shell or clear the variables, then get a new allocation. In a script, put `wait` after background steps.
    apply: unset SLURM_JOB_ID SLURM_JOBID
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/srun/allocate.c
examples: "srun: error: Slurm job 6105 has expired\nsrun: Check SLURM_JOB_ID environment variable. Expired or invalid job 6105"
