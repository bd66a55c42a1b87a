title: The compute node cannot look up the job's user
match:
  - phrase: "No Password Entry for User {user}"
    with_any: [pbs_mom, PBS, qsub]
  - "no group entry for group {group}, user={user}, errno"
symptoms:
  - PBS jobs of newly added users fail on the compute nodes
cause: The account does not resolve on the execution node, so pbs_mom rejects the job, which is requeued or held.
steps:
  - by: admin
    do: On the node, look the user up. No output confirms it.
    run: getent passwd {user}
changes:
  - by: admin
    do: Sync the account or mend sssd or LDAP on the node, then release the job.
    apply: qrls -h s {job}
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/resmom/start_exec.c
  - https://github.com/adaptivecomputing/torque/blob/master/src/resmom/start_exec.c
examples: 03/04/2024 10:00:01;0028;pbs_mom;Job;55.head1;No Password Entry for User alice
