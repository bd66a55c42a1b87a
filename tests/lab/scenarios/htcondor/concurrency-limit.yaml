config: MATLAB_LIMIT = 1
submit: |
  executable = job.sh
  concurrency_limits = matlab:2
  queue
job: PATIENCE=12 condor-job || { condor_q -better-analyze $(cat job.id); false; }
values: {limit: MATLAB, count: 10}
