title: The job's Kerberos or OAuth credential could not be stored
match:
  - "Failed to process job credential requests"
  - "store_cred of Kerberos credential failed"
  - "store_cred failed"
  - "locate(credd) failed"
  - "startCommand to CredD failed"
  - "Can't find address of credd"
  - "Failed to produce job credentials"
  - phrase: "add_user_cred"
    with_any: [HTCondorIOError, HTCondorException, RuntimeError]
  - phrase: "Failed to read any data from"
    with_any: [condor, htcondor, Submitting job, batch_krb5_credential]
  - "could not run credential producer"
  - "credential producer did not produce a credential"
  - "credential producer non-zero exit code"
  - "credential producer did not exit"
  - "failed to connect to credd"
  - "No credential supplied but SEC_CREDENTIAL_PRODUCER not set"
symptoms:
  - condor_submit hangs while storing kerberos or oauth credentials
cause: Before submitting, HTCondor hands your credential to the condor_credd. Your Kerberos ticket has expired, the credd or its credmon is down, or your Python bindings do not fit the site's installation.
steps:
  - do: Check your ticket. If command-line submission works and Python does not, the bindings are at fault.
    run: klist
  - by: admin
    do: Read CredLog and the credmon's log on the access point.
changes:
  - by: user
    do: Renew the ticket and submit again.
    apply: kinit
    basis: suggested
  - by: user
    do: Use the site's own Python bindings instead of a bundled copy.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_submit.V6/submit.cpp
  - https://github.com/ganga-devs/ganga/issues/2262
examples:
  - "Failed to process job credential requests: 'ERROR: store_cred of Kerberos credential failed - The credmon did not process credentials within the timeout period'; BAILING OUT."
