submit: |
  executable = job.sh
  sample = 7
  arguments = $$(sample)
  queue
values: {attribute: sample, submit_file: job.sub}
change: sed
