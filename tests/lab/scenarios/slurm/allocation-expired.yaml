user: |
  slurm-job
  export SLURM_JOB_ID=$(cat job.id)
job: srun hostname
