submit: |
  executable = job.sh
  should_transfer_files = NO
  transfer_input_files = job.sub
  queue
values: {submit_file: job.sub}
