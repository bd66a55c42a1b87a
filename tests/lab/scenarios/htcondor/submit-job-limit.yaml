config: MAX_JOBS_PER_SUBMISSION = 1500
submit: |
  executable = job.sh
  queue 2000
job: condor_submit job.sub
