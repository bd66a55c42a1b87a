submit: |
  executable = job.sh
  should_transfer_files = YES
  transfer_input_files = data.csv
  queue
user: touch data.csv; chmod 0 data.csv
check: condor-wait
change: chmod
