title: An advance reservation blocks this configuration change
match:
  - would break advance reservation
  - would break advance reservations
  - slots are already reserved in {queue} by an advance reservation
cause: The qmaster keeps what it has promised. It refuses to take away slots or resources that a present or future reservation holds.
steps:
  - do: List the reservations; `qrstat -ar ID` shows the queues of one.
    run: qrstat -u '*'
changes:
  - by: admin
    do: Wait until it ends, or agree with its owner to remove it with `qrdel`.
    risk: Deleting a reservation also ends its jobs.
    undo: It cannot be undone. The owner must reserve and submit again.
    basis: suggested
sources: https://github.com/daimh/sge/blob/master/source/daemons/qmaster/msg_qmaster.h
examples: "denied: lowering slots amount below 8 would break advance reservations"
