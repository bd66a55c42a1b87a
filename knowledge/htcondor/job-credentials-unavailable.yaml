title: The job needs a credential that the access point does not hold
match:
  - "Job credentials are not available"
  - "Shadow failed to provide credential for service"
  - phrase: "Failed to receive user credentials"
    with_any: [slot, slot1, slot2, condor, htcondor, held]
  - "credmon failed to produce"
  - "Failed to submit job(s) due to credential setup"
cause: The job asks for an OAuth token or Kerberos ticket that was never stored, has expired, or was not refreshed by the credmon. Submissions from Python or DAGMan can skip the step that stores it.
steps:
  - do: See which services the job needs.
    run: condor_q {job} -af OAuthServicesNeeded SendCredential
  - by: admin
    do: Check that the credmon is running, and read its log.
changes:
  - by: user
    do: Submit one such job with `condor_submit`, visit any URL that it prints, then release the held jobs.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/jic_shadow.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_dagman/dagman_submit.cpp
examples:
  - "Hold reason: Job credentials are not available"
