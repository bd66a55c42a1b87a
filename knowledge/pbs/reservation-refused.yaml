title: PBS refused the advance reservation
match:
  - "not authorized to make reservations"
  - "not authorized to submit reservations"
  - "pbs_rsub: Bad time specification"
  - "Unrecognized PBS_TZID environment variable"
  - "Undefined iCalendar syntax"
  - phrase: "Reservation needs walltime"
    with_any: [pbs_rsub, pbs_ralter]
  - "recurrence duration cannot exceed"
  - "Bad effective UID for reservation"
  - "Requested time(s) will interfere with a later occurrence"
  - "Reservation may not be created from"
  - "job and reservation have conflicting specification"
cause: The server's `acl_resv_` lists exclude you, or the times are invalid. A standing reservation also needs `PBS_TZID` and a rule with `COUNT` or `UNTIL`.
steps:
  - do: See who may reserve.
    run: qmgr -c 'print server' | grep resv
changes:
  - by: user
    do: Give a future start with `-R` and a duration with `-D`. For `-r`, first export a time zone such as `PBS_TZID=Europe/Paris`. If you are not authorized, ask the administrators to reserve for you.
    basis: suggested
sources: https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/pbs_messages.c
examples: "pbs_rsub: Requestor not authorized to make reservations"
