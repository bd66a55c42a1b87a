title: condor_rm, condor_hold or condor_release did not act on the job
weight: broad
match:
  - "Couldn't find/remove all jobs"
  - "Couldn't find/release all jobs"
  - "Couldn't find/hold all jobs"
  - "not held to be released"
  - "Permission denied to {action} job {job}"
  - "may not change attributes for jobs they do not own"
  - "not in `X' state to be forcibly removed"
  - "Attempt to edit immutable attribute"
  - "Attempt to edit secure attribute"
  - "of protected attribute denied"
  - "Error when performing action on the schedd"
  - "Unable to edit jobs matching constraint"
cause: The job has already left the queue, is in another state, sits on another schedd, or belongs to someone else. Only its owner and the queue's superusers may change it, and some attributes, such as `Owner`, cannot be edited at all.
steps:
  - do: Find the job, its owner and its schedd. No output means that it has gone; try `condor_history`.
    run: condor_q -global -allusers {job} -af GlobalJobId Owner JobStatus
changes:
  - by: user
    do: Repeat the command as the owner, with `-name` and the schedd that holds the job.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_rm.V6/rm.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_client/dc_schedd.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_schedd.V6/qmgmt.cpp
examples:
  - "Couldn't find/release all jobs in cluster 412"
