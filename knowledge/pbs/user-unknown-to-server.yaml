title: The PBS server cannot look up the user
match:
  - "User {user} does not exist in server password file"
  - "does not exist in server password file"
cause: The account does not resolve on the server host. It was never created there, LDAP or sssd is down, or a cache still says that it does not exist.
steps:
  - by: admin
    do: On the server host, look the user up. No output confirms it.
    run: getent passwd {user}
changes:
  - by: admin
    do: Create the account with the same UID as elsewhere, or mend sssd or LDAP and flush its cache. Restart pbs_server if it still refuses.
    apply: sss_cache -u {user}
    basis: suggested
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/server/geteusernam.c
  - https://github.com/kftsehk/phy-clusters/issues/19
examples: 'qsub: Bad UID for job execution MSG=User bob does not exist in server password file'
