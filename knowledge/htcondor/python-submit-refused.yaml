title: The schedd refused to start a new cluster of jobs
weight: broad
match:
  - phrase: "Failed to create new cluster"
    with_any: [htcondor, schedd, condor, queue_with_itemdata]
  - "RuntimeError: Failed to create new cluster."
  - "Failed to create new proc id"
unless: [kubernetes, kubectl, redis]
cause: The Python bindings reached the schedd, and it would not add the jobs. Either a cap on queued jobs is reached, held ones included, or the user is disabled, was not authenticated or mapped to an account, or is root.
steps:
  - do: Compare the caps with what is queued.
    run: condor_config_val MAX_JOBS_PER_OWNER MAX_JOBS_PER_SUBMISSION MAX_JOBS_SUBMITTED; condor_q -totals
  - do: See who the schedd takes you for. It must be your own account, not `unmapped`, root or condor.
    run: condor_ping -verbose -type SCHEDD WRITE
  - by: admin
    do: SchedLog gives the reason at that time.
changes:
  - by: user
    when: a cap is reached
    do: Remove held jobs that you no longer need, and submit smaller batches or set `max_materialize`.
    basis: suggested
  - by: user
    when: "the identity is wrong"
    do: "Submit as an ordinary user, after renewing your token or Kerberos ticket."
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_schedd.V6/qmgmt.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/python-bindings/htcondor2/schedd.cpp
examples: "htcondor.HTCondorIOError: Failed to create new cluster."
