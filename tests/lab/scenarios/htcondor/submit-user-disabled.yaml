submit: |
  executable = job.sh
  queue
root: runuser -u alice condor-job; condor_qusers -disable alice@node01
check: condor-job > /dev/null 2>&1 || condor-job
