title: The gridmanager cannot reach the remote CE or schedd
weight: broad
match:
  - "Detected Down Grid Resource"
  - "Detected Down Globus Resource"
  - "Error connecting to schedd"
  - "Error locating schedd"
  - phrase: "ERROR: couldn't locate"
    with_any: [condor_ping, condor_ce_ping]
symptoms:
  - grid universe jobs stay idle and never reach the remote CE
cause: The service in `grid_resource` is down, blocked or misnamed, or it refuses the job's credential. The job stays idle and is tried again.
steps:
  - do: Test the CE with the job's token or proxy. `Authorized FALSE` is a mapping fault; no connection is the service or TCP 9619.
    run: condor_ping -verbose -name {ce} -pool {ce}:9619 WRITE
changes:
  - by: user
    do: Check the form `grid_resource = condor HOST HOST:9619`, renew the credential, and otherwise tell the remote site.
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor-ce/blob/docs/docs/v24/troubleshooting/common-issues.md
  - https://github.com/htcondor/htcondor/blob/main/src/condor_gridmanager/condorjob.cpp
examples:
  - "026 (412.000.000) 2026-03-02 10:15:07 Detected Down Grid Resource"
