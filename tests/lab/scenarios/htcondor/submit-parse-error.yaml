submit: |
  executable = job.sh
  +JobFlavour = long day
  queue
values: {submit_file: job.sub, attribute: JobFlavour, text: long day}
