title: Grid Engine cannot look up your user or group
match:
  - phrase: can't resolve group
    with_any: [Unable to initialize environment, critical error, qsub, qstat]
  - phrase: can't resolve user
    with_any: [Unable to initialize environment, critical error, qsub, qstat]
cause: Your UID or primary group has no name on this host, because LDAP or sssd is failing, the group was never defined, or a container lacks the entry. Very large groups can do it too.
steps:
  - do: Look both up. A missing line confirms it.
    run: getent passwd $(id -u); getent group $(id -g)
changes:
  - by: admin
    do: Define the primary group in LDAP or /etc/group, or restart sssd or nscd. The user then logs in again.
    basis: suggested
sources:
  - https://github.com/daimh/sge/blob/master/source/libs/uti/msg_utilib.h
  - https://github.com/TIGRLab/admin/issues/502
examples: 'critical error: can''t resolve group'
