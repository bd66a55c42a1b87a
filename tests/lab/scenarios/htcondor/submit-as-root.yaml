submit: |
  executable = job.sh
  queue
by: root
job: condor_submit job.sub
instead: true
change: runuser
values: {submit_file: job.sub}
