submit: |
  executable = job.sh
  queue
user: chmod a-x job.sh
check: condor-wait
values: {executable: job.sh}
