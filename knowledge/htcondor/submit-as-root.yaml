title: The schedd takes no jobs from this account, usually root
match:
  - "Submitting jobs as user/group 0 (root) is not allowed"
  - "Cannot allocate a cluster id"
  - "Setting job owner to {user} is not permitted"
  - "SetAttribute security violation: setting owner to"
  - phrase: "Failed to set Owner="
    with_any: [for job, submit]
  - "The given user is not allowed to own jobs"
cause: HTCondor refuses jobs submitted as root or as the `condor` account, and jobs whose owner is not the user who authenticated. It is common inside containers, where the shell is root.
steps:
  - do: See who you are, and who the schedd takes you for. For an ordinary user, SchedLog has the reason.
    run: id; condor_ping -verbose WRITE
changes:
  - by: user
    do: Submit as an ordinary, non-root user.
    basis: suggested
  - by: admin
    do: Correct the token's identity or the map file.
    when: the mapped name is not the user's account
    basis: suggested
  - by: admin
    do: From a root shell, submit on a user's behalf.
    apply: runuser -u {user} -- condor_submit {submit_file}
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_schedd.V6/qmgmt_receivers.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_schedd.V6/qmgmt.cpp
  - https://github.com/htcondor/htcondor/blob/V8_6_13/src/condor_submit.V6/submit.cpp
examples:
  - "ERROR: Submitting jobs as user/group 0 (root) is not allowed for security reasons."
