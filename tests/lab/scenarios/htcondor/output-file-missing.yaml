script: date > result.txt
submit: |
  executable = job.sh
  should_transfer_files = YES
  transfer_output_files = results.txt
  queue
values: {files: result.txt}
