title: HTCondor on Windows has no stored password for the user
match:
  - phrase: "No credential stored for"
    with_any: [condor, htcondor]
  - "Could not locate valid credential for user"
  - "password is securely stored with condor_store_cred"
  - "run_as_owner requires a valid CREDD_HOST"
cause: On Windows, HTCondor needs your password to act as you, and needs it again after each change. `run_as_owner` also needs a pool-wide credd.
steps:
  - do: See whether a valid one is stored.
    run: condor_store_cred query
changes:
  - by: user
    do: Store it.
    apply: condor_store_cred add
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_submit.V6/submit.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/job_info_communicator.cpp
examples:
  - |
    ERROR: No credential stored for alice@LAB
        Correct this by running: condor_store_cred add
