script: sleep 8
submit: |
  executable = job.sh
  periodic_remove = JobStatus == 2 && time() - EnteredCurrentStatus > 2
  queue
job: PATIENCE=30 condor-job
