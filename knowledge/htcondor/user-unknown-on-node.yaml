title: The job's owner has no account on this machine
match:
  - "not found in passwd file and SOFT_UID_DOMAIN is False"
  - "Failed to determine what user to run this job as"
  - "Could not initialize user_priv as"
  - "passwd_cache::cache_uid(): getpwnam"
  - "init_user_ids() failed"
  - "which is not a valid user account"
cause: HTCondor tried to act as the job's owner but could not look the account up. The user is missing on that machine, or SSSD or LDAP is not answering.
steps:
  - by: admin
    do: On the machine that logged it, look the user up. No output confirms it.
    run: getent passwd {user}
changes:
  - by: admin
    do: Create the account with the same UID as elsewhere, or mend the directory service.
    basis: suggested
  - by: admin
    do: Run jobs under the submitter's UID without a local account.
    when: the execute nodes are meant to have no user accounts
    file: condor_config.local
    set: SOFT_UID_DOMAIN = True
    apply: condor_reconfig
    risk: The node runs jobs under whatever UID the access point reports, which may own unrelated files there.
    undo: Remove the line and run condor_reconfig.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/jic_shadow.cpp
examples:
  - 'ERROR: Uid for "alice" not found in passwd file and SOFT_UID_DOMAIN is False'
