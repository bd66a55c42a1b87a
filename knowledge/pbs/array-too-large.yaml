title: The PBS job array is larger than the server allows
match:
  - "Array job exceeds server or queue size limit"
  - "Requested array size too large"
cause: The range has more subjobs than `max_array_size` (OpenPBS, 10,000 by default) or `max_job_array_size` (Torque).
steps:
  - do: See the limit.
    run: qmgr -c 'print server' | grep array
changes:
  - by: user
    do: Split the range into several arrays, or have each subjob handle several inputs.
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/pbs_server_attributes.7B
  - https://github.com/adaptivecomputing/torque/blob/master/src/server/req_quejob.c
examples: 'qsub: Array job exceeds server or queue size limit'
