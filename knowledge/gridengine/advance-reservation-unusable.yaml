title: The advance reservation cannot be used
match:
  - the advance reservation id {id} is invalid
  - the advance reservation {id} is no longer available
  - requested advance reservation {id} is in error state
cause: The reservation given with `-ar` has ended or been deleted, or one of its hosts is down.
steps:
  - do: List reservations and the reasons for any error.
    run: qrstat -u '*' -explain
changes:
  - by: user
    do: Use a current id or drop `-ar`. Report a reservation in state E to the administrators.
    basis: suggested
sources:
  - https://github.com/daimh/sge/blob/master/source/daemons/qmaster/msg_qmaster.h
  - https://github.com/daimh/sge/blob/master/source/libs/sched/msg_schedd.h
examples: "Unable to run job: the advance reservation id 14 is invalid."
