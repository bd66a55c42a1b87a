config: |
  WANT_SUSPEND = True
  SUSPEND = True
  CONTINUE = False
script: sleep 5
submit: |
  executable = job.sh
  queue
job: PATIENCE=15 condor-job
check: PATIENCE=12 condor-wait
