submit: |
  universe = standard
  executable = job.sh
  queue
