title: This HTCondor does not support the job's universe
match:
  - "I don't know about the '{universe}' universe"
  - "is not a supported universe"
  - "does not support the Standard Universe"
  - "mpi universe no longer suppported"
  - "Invalid value '{type}' for grid type"
cause: The name is misspelled, newer than this installation (such as `container`), or removed (`standard`, `mpi`, `globus`).
steps:
  - do: Check the version.
    run: condor_version
changes:
  - by: user
    do: Use the vanilla universe, or `parallel` for jobs that span machines.
    file: submit file
    set: universe = vanilla
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
  - https://github.com/htcondor/htcondor/blob/V9_0_17/src/condor_utils/submit_utils.cpp
examples:
  - "ERROR: I don't know about the 'standard' universe."
