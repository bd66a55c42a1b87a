title: The execution host cannot look up the job's user
match:
  - "can't get password entry for user {user}"
  - "can't get passwd entry for user"
symptoms:
  - SGE jobs of new or ldap users go to error on the exec hosts
cause: The account does not exist on that node, or its LDAP or NIS lookup failed, so the job went into error state.
steps:
  - by: admin
    do: On the node, look the user up. If that works now, restart sge_execd, which may have started before the name service.
    run: getent passwd {user}
changes:
  - by: admin
    do: Sync the account or mend the name service, then clear the error.
    apply: qmod -cj {job}
    basis: suggested
sources: https://github.com/daimh/sge/blob/master/source/daemons/shepherd/shepherd.c
examples: 'error reason 1: can''t get password entry for user "alice". Either the user does not exist or NIS error!'
