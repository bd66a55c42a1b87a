submit: |
  executable = job.sh
values: {submit_file: job.sub}
