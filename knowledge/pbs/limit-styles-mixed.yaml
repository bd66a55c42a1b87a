title: Old and new kinds of PBS limit cannot be combined
match: Cannot mix old and new style queue/run limit enforcement types
cause: A limit such as `max_run` or `max_queued` cannot be set while the server or any queue has an old one, such as `max_user_run`, `max_running` or `max_queuable`, or the other way round.
steps:
  - by: admin
    do: List the limits in force.
    run: qmgr -c 'print server' | grep max_
changes:
  - by: admin
    do: Unset every old limit, then set its new form, such as `max_run = "[u:PBS_GENERIC=10]"` for `max_user_run = 10`.
    basis: suggested
sources: https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/pbs_messages.c
examples: "qmgr obj=workq svr=default: Cannot mix old and new style queue/run limit enforcement types"
