title: The remote ARC CE reported the job as failed
weight: broad
match:
  - "ARC job failed"
cause: HTCondor only passes on the ARC CE's verdict. The rest of the hold reason tells whether staging, the site's batch system or the job itself failed.
steps:
  - do: Get the full reason and the remote id, and send both to the site if the reason is unclear.
    run: condor_q {job} -af HoldReason GridJobId
changes:
  - by: user
    do: Correct what the reason names, such as an input URL, the proxy or a resource request, and resubmit.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_gridmanager/arcjob.cpp
examples:
  - "Hold reason: ARC job failed for unknown reason"
