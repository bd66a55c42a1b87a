title: The schedd will start no more jobs
match:
  - "has hit the MAX_JOBS_RUNNING limit"
  - "Reached MAX_JOBS_RUNNING: no more can run"
  - "Swap space exhausted! No more jobs can be run"
  - "would exhaust swap space and cause thrashing"
  - "get more swap space, or set RESERVED_SWAP"
symptoms:
  - number of running condor jobs plateaus although slots are free
  - schedd never runs more than a fixed number of jobs
cause: Each running job needs a shadow process on the access point. The schedd has reached `MAX_JOBS_RUNNING`, or believes that swap is too low for another.
steps:
  - do: Compare the limit with the running jobs and the free memory.
    run: condor_config_val MAX_JOBS_RUNNING RESERVED_SWAP; condor_status -schedd; free -m
changes:
  - by: admin
    do: Raise the limit, allowing a few MB of memory a job.
    file: condor_config.local
    set: MAX_JOBS_RUNNING = {count}
    values: {count: what the access point's memory supports}
    apply: condor_reconfig
    basis: reproduced
    tested_on: HTCondor 23.9
  - by: admin
    do: Stop reserving swap.
    when: the message is about swap
    file: condor_config.local
    set: RESERVED_SWAP = 0
    apply: condor_reconfig
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_q.V6/jobmatch.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_schedd.V6/schedd.cpp
examples:
  - "WARNING -- this schedd has hit the MAX_JOBS_RUNNING limit of 200"
