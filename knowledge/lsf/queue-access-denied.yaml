title: You may not use this LSF queue or user group
match:
  - "User cannot use the queue"
  - "User not in the specified user group"
  - "Bad user group name"
cause: The queue's `USERS` list, or the group given with `-G`, does not include you. LSF may not see a new Unix group membership until it is reconfigured.
steps:
  - do: List your queues, and the groups that LSF has you in.
    run: bqueues -u $USER; bugroup -w | grep -w $USER
changes:
  - by: user
    do: Choose one of those with `-q` or `-G`, or ask to be added.
    basis: upstream
  - by: admin
    do: Add the user in lsb.queues or lsb.users, and reload.
    apply: badmin reconfig
    basis: upstream
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/err.c
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man5/lsb.queues.5
examples: User cannot use the queue. Job not submitted.
