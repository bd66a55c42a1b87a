submit: |
  executable = job.sh
  queue
user: sed -i 1d job.sh
values: {executable: job.sh}
