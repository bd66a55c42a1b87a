config: ALLOW_WRITE = condor@*, root@*, bob@*
submit: |
  executable = job.sh
  queue
values: {allowed: alice@node01}
