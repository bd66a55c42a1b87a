submit: |
  executable = job.sh
  queue
user: sed -i 's/$/\r/' job.sh
