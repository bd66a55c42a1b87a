title: The submission would pass the schedd's limit on queued jobs
match:
  - "Number of submitted jobs would exceed"
  - "MAX_JOBS_PER_OWNER exceeded"
  - "MAX_JOBS_PER_SUBMISSION exceeded"
  - "MAX_JOBS_SUBMITTED exceeded"
  - "number of procs exceeds SUBMIT_MAX_PROCS_IN_CLUSTER"
cause: The schedd caps jobs per submission, per user and in total. Held jobs, and completed ones left in the queue, count too.
steps:
  - do: Compare the limits with what is queued.
    run: condor_config_val MAX_JOBS_PER_SUBMISSION MAX_JOBS_PER_OWNER MAX_JOBS_SUBMITTED; condor_q -totals
changes:
  - by: user
    do: Let the schedd create the jobs gradually, or submit smaller batches.
    file: submit file
    set: max_materialize = 1000
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_schedd.V6/qmgmt.cpp
examples:
  - "Number of submitted jobs would exceed MAX_JOBS_PER_SUBMISSION"
