title: pbs_server dropped the request or is too busy
match:
  - "Pbs Server is currently too busy to service this request"
  - "Server connection table full"
  - phrase: Premature end of message
    with_any: [qsub, qstat, qdel, pbs_server, PBS_Server, pbsnodes]
  - "qsub: submit error (End of File"
  - "qsub: End of File"
  - "qstat: End of File"
  - "qsub: No free connections"
  - "qstat: No free connections"
symptoms:
  - qstat and qsub are very slow or hang on PBS
  - pbs_server stops responding when thousands of jobs are submitted
  - qsub on PBS takes a minute for each job
  - PBS commands time out while workflows poll qstat
cause: The server closed the connection or had no thread free, usually under a flood of `qstat` or `qsub` calls, or while it restarts. A client of another major version fails like this every time.
steps:
  - do: Check whether the job was accepted anyway before you resubmit.
    run: qstat -u $USER
  - by: admin
    do: Compare versions on client and server, and look in server_logs for the user who sends most requests.
    run: qstat --version
changes:
  - by: user
    do: Retry after a pause, use job arrays, and poll no more than once a minute.
    basis: suggested
  - by: admin
    do: On Torque, give the server more threads.
    apply: qmgr -c "set server max_threads = {threads}"
    basis: suggested
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/include/pbs_error_db.h
  - https://github.com/openpbs/openpbs/issues/2623
examples: 'qsub: submit error (Pbs Server is currently too busy to service this request. Please retry this request.)'
