config: |
  SYSTEM_PERIODIC_REMOVE = JobStatus == 2 && time() - EnteredCurrentStatus > (MaxRuntime ?: 2)
  SYSTEM_PERIODIC_REMOVE_REASON = "Job removed by SYSTEM_PERIODIC_REMOVE due to wall time exceeded allowed max."
script: sleep 8
submit: |
  executable = job.sh
  queue
job: PATIENCE=30 condor-job
values: {seconds: 600}
