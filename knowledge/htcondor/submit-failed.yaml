title: condor_submit failed, and the reason is on another line
role: fallback
match:
  - "Failed to connect to local queue manager"
  - phrase: "Failed to connect to queue manager"
    with_any: [condor, htcondor, CEDAR, SECMAN, AUTHENTICATE, Submitting job]
  - phrase: "ERROR: Failed to queue job"
    with_any: [condor, htcondor, Submitting job]
  - phrase: "ERROR: Failed to create proc"
    with_any: [condor, htcondor, Submitting job]
  - phrase: "Failed to create cluster"
    with_any: [condor_submit, Submitting job(s)]
  - "condor_submit failed; aborting"
  - "aborting entire submit"
cause: The schedd could not be reached or would not take the job. A following `CEDAR` line means the network or a stopped schedd, `AUTHENTICATE` your credentials, and `DENIED` its allow list.
steps:
  - do: Test the connection and your identity. If both are fine, ask the administrators for SchedLog at that time.
    run: condor_ping -verbose -type SCHEDD WRITE
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_submit.V6/submit.cpp
examples:
  - "ERROR: Failed to connect to local queue manager"
