config: MAX_JOBS_RUNNING = 1
submit: |
  executable = job.sh
  queue
user: |
  printf "executable = /usr/bin/sleep\narguments = 600\nqueue\n" | condor_submit
  await 'condor_q -run | grep slot'
job: PATIENCE=12 condor-job
paste: tail /var/log/condor/SchedLog
values: {count: 200}
