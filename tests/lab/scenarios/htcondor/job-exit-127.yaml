script: ./analyse
submit: |
  executable = job.sh
  should_transfer_files = YES
  queue
user: cp /usr/bin/true analyse
values: {files: analyse}
