config: SUBMIT_REQUEST_MISSING_UNITS = error
submit: |
  executable = job.sh
  request_memory = 500
  request_disk = 5000
  queue
values: {submit_file: job.sub, memory: 500MB, disk: 5MB}
