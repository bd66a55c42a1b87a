title: The account's UID or GID is below Grid Engine's minimum
match:
  - "is lower than minimum user id"
  - "is lower than minimum group id"
  - "less than minimum allowed in conf"
cause: '`min_uid` and `min_gid` keep root and system accounts from running jobs. Containers meet this because they run as root.'
steps:
  - do: Compare your ids with the limits.
    run: id; qconf -sconf | grep min_
changes:
  - by: user
    do: Submit from an ordinary account.
    basis: upstream
  - by: admin
    when: ordinary users have a low group id such as 100
    do: Lower `min_gid` to that value with `qconf -mconf`.
    basis: upstream
sources: https://github.com/daimh/sge/blob/master/doc/man/man5/sge_conf.5
examples: 'Unable to run job: job rejected: your user id 0 is lower than minimum user id 100 of cluster configuration'
