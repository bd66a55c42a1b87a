title: The schedd did not answer in time
weight: broad
match:
  - "Failed to fetch ads from"
  - "SECMAN:2007:Failed to end classad message"
  - "Read failure during security negotiation"
  - phrase: "Timeout when waiting for remote host"
    with_any: [htcondor, schedd, condor]
  - "Failed to receive remote ad"
  - "RuntimeError: Timeout when waiting for remote host"
  - phrase: "Timeout when trying to write to remote host"
    with_any: [htcondor, schedd, condor, RuntimeError]
gives_way_to: [htcondor/authentication-failed, htcondor/connection-failed]
symptoms:
  - condor_q hangs or times out
  - condor_q is very slow
  - condor_submit is very slow
  - condor schedd is unresponsive with a huge queue
  - condor_schedd sits at full cpu and commands stall
  - condor_q takes minutes since someone queued hundreds of thousands of jobs
cause: The schedd does one thing at a time, and is too busy or stuck on a disk. Usual reasons are scripts that poll `condor_q`, a slow spool, or job logs on a stalled network file system. It may also be restarting.
steps:
  - do: A duty cycle above 0.95 means that it is overloaded.
    run: condor_status -schedd -af Name RecentDaemonCoreDutyCycle TotalJobAds
changes:
  - by: user
    do: Retry, and poll less. `condor_watch_q` and `condor_wait` read the job log instead. To wait longer, raise the timeout.
    apply: export _condor_Q_QUERY_TIMEOUT=120
    basis: suggested
  - by: admin
    do: Put `JOB_QUEUE_LOG` on a fast local disk, and raise `SCHEDD_QUERY_WORKERS` if memory allows.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_io/condor_secman.cpp
  - https://github.com/nils-braun/b2luigi/issues/116
examples:
  - "-- Failed to fetch ads from: <10.0.0.2:9618?sock=schedd_11_aa> : ap1.example.org"
