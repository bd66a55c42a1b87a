submit: |
  executable = /home/alice/job.sh
  initialdir = run1
  queue
job: condor_submit job.sub
values: {directory: run1, path: run1}
