title: The job's X.509 proxy is missing or expired
match:
  - "Can't determine proxy filename"
  - "X509 user proxy is required for this job"
  - "proxy lifetime too short"
  - phrase: "proxy has expired"
    with_any: [condor, htcondor, Submitting job, held, hold]
  - "unable to read proxy file"
  - "Failed to get expiration time of proxy"
  - "Unable to determine proxy expiration time"
  - 'Can''t open "/tmp/x509up_{uid}" with flags 00 (No such file or directory)'
symptoms:
  - grid jobs in condor go on hold when my voms proxy expires
cause: The job uses `x509userproxy`, and the file is absent, unreadable or nearly out of time. A proxy in /tmp exists only on the login node where it was made.
steps:
  - do: See where the proxy is and how long it has left.
    run: voms-proxy-info -path -timeleft
changes:
  - by: user
    do: Make a new proxy where the schedd can read it, name it in `x509userproxy`, and resubmit or release the job.
    apply: voms-proxy-init -voms {vo} -valid 96:00 -out "$HOME/.x509up"
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/globus_utils.cpp
  - https://github.com/htcondor/htcondor-ce/blob/docs/docs/v24/troubleshooting/common-issues.md
examples:
  - "ERROR: Can't determine proxy filename"
