submit: |
  executable = job.sh
  request_memory = 64GB
  queue
job: PATIENCE=10 condor-job || { condor_q -better-analyze $(cat job.id); false; }
values: {size: 2GB}
