title: The job is deferred because Torque failed to start it
weight: broad
match:
  - "Reason: RMFailure"
  - "cannot start job - RM failure"
  - "cannot start job '{job}' through resource manager"
  - "failed start attempts (API failure on last attempt)"
  - "cannot be started: (rc: {rc} errmsg:"
gives_way_to: pbs/*
symptoms:
  - Maui picks nodes for my job but Torque does not start it
cause: The scheduler chose nodes, but pbs_server or a node's pbs_mom refused to start the job. The `msg` or `errmsg` text beside this line is Torque's reason.
steps:
  - do: Read Torque's message and the nodes that were tried. The same node every time means that this node is at fault.
    run: checkjob -v {job}
  - by: admin
    do: Follow the job in the server log, then read mom_logs on its first node.
    run: tracejob -n 2 {job}
changes:
  - by: admin
    do: Take the failing node out of service and release the job.
    apply:
      - pbsnodes -o {node}
      - releasehold -a {job}
    basis: suggested
sources:
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/11.1jobholds.rst
  - https://github.com/jbarber/maui/blob/master/src/moab/MPBSI.c
examples: 'job is deferred.  Reason:  RMFailure  (cannot start job - RM failure, rc: 15041, msg: '' '')'
