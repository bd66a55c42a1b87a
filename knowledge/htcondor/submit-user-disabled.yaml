title: The user is disabled on this access point
match:
  - "rejecting attempt by disabled user"
  - phrase: "User {user} is disabled"
    with_any: [condor_submit, Submitting job, Failed to create cluster]
  - phrase: "Project {project} is suspended"
    with_any: [condor_submit, SCHEDD, Submitting job]
cause: An administrator switched off submission for this user or project; the message may carry the reason.
steps:
  - do: Look at the user's record, and ask the administrators about it.
    run: condor_qusers {user}
changes:
  - by: admin
    do: Enable the user again. HTCondor 23.9 may refuse one more submission; the next goes through.
    apply: condor_qusers -enable {user}
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_schedd.V6/qmgmt.cpp
examples:
  - "NewCluster(): rejecting attempt by disabled user alice@example.org to submit a job."
