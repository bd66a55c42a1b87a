title: Torque refused the job array
match:
  - Bad Job Array Request
  - Requested slot limit invalid, limit is
gives_way_to: pbs/array-too-large
cause: The `-t` range is malformed or has more tasks than `max_job_array_size`, or its `%` limit on running tasks is above `max_slot_limit`.
steps:
  - do: Compare the request with the server's limits. No output means that none is set, which leaves the syntax.
    run: qmgr -c 'print server' | grep -E 'max_job_array_size|max_slot_limit'
changes:
  - by: user
    do: Write a rising range of plain numbers within the limits, as in `-t 1-100%10`, and split a larger one.
    basis: suggested
  - by: user
    when: even `-t 1-2` is refused
    do: Ask whether the site allows arrays. Meanwhile submit single jobs, or run the tool inside one job (`useGrid=false` in Canu).
    basis: suggested
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/server/req_quejob.c
  - https://github.com/marbl/canu/issues/1113
examples: "qsub: submit error (Bad Job Array Request MSG=Requested slot limit invalid, limit is 50)"
