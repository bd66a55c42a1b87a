script: sleep 15
submit: |
  executable = job.sh
  allowed_execute_duration = 2
  should_transfer_files = YES
  queue
job: PATIENCE=30 condor-job
values: {seconds: 600}
