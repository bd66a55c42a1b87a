title: The schedd takes jobs only from users it has a record of
match: Use condor_qusers to add user before submitting jobs
cause: This access point sets `ALLOW_SUBMIT_FROM_KNOWN_USERS_ONLY`, and has no record for the name that you authenticated as.
steps:
  - do: See the users that it knows.
    run: condor_qusers
changes:
  - by: admin
    do: Add the user.
    apply: condor_qusers -add {user}
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_schedd.V6/qmgmt.cpp
  - https://github.com/htcondor/htcondor/blob/main/docs/man-pages/condor_qusers.rst
examples: "ERROR: Failed to create cluster\nUnknown User alice@example.org. Use condor_qusers to add user before submitting jobs."
