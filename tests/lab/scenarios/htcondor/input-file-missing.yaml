submit: |
  executable = job.sh
  should_transfer_files = YES
  transfer_input_files = data.csv
  queue
files: {inputs/data.csv: "1,2\n"}
check: condor-wait
values: {copy: inputs/data.csv, path: data.csv}
