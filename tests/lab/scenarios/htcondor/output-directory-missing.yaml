submit: |
  executable = job.sh
  output = logs/job.out
  queue
check: condor-wait
values: {directory: logs}
