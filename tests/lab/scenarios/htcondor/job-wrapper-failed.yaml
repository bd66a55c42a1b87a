config: USER_JOB_WRAPPER = /usr/local/libexec/wrap.sh
submit: |
  executable = job.sh
  queue
files:
  /usr/local/libexec/wrap.sh: |
    #!/bin/bash
    exec "$@"
job: PATIENCE=10 condor-job
paste: tail -n 20 /var/log/condor/StarterLog.slot1_1
