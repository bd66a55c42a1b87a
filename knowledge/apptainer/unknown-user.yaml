title: The node cannot look up your account
match:
  - "Couldn't determine user account information"
  - phrase: "user: unknown userid"
    with_any: [apptainer, singularity]
  - phrase: "failed to retrieve user information for UID"
    with_any: [apptainer, singularity, "FATAL:"]
  - phrase: "could not retrieve user with UID"
    with_any: [apptainer, singularity, "FATAL:"]
  - "Failed to lookup username for UID"
  - "Failed obtaining the calling user's username"
cause: Apptainer needs your passwd entry, and this node's name service (SSSD or LDAP) does not return it.
steps:
  - do: On the node, no output confirms it.
    run: getent passwd $(id -u)
changes:
  - by: admin
    do: Restore the name service on the node. Under Slurm, `nss_slurm` can supply the job's user instead.
    basis: suggested
sources: https://github.com/apptainer/singularity/issues/5598
examples: "FATAL:   Couldn't determine user account information: user: unknown userid 20417"
