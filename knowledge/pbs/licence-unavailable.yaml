title: PBS Professional has no valid licence for the job or node
match:
  - "PBS license server is down"
  - "PBS license is invalid"
  - "Node has no PBS license"
  - "Exceeded number of licensed cpus"
  - phrase: "Floating License unavailable"
    with_any: [PBS, qsub, qrun, Not Running]
cause: The licence has expired or covers too few nodes, or the server cannot reach the licence server. Jobs stay queued.
steps:
  - do: See the licence source and the counts, and send them to the administrators.
    run: qstat -Bf | grep -i license
changes:
  - by: admin
    do: Restart the licence server or renew the licence, and check that `pbs_license_info` points to it.
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/pbs_messages.c
  - https://github.com/openpbs/openpbs/blob/master/src/scheduler/job_info.cpp
examples: "comment = Not Running: Node has no PBS license"
