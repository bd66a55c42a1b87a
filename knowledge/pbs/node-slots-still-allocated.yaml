title: pbs_server counts a node as full that the scheduler sees as free
match:
  - "cannot allocate node '{node}' to job"
  - "node not currently available (nps needed/free"
  - "job allocation request exceeds currently available cluster nodes"
  - "could not locate requested resources '{spec}' (node_spec failed)"
symptoms:
  - pbsnodes lists jobs on a node that finished long ago
  - PBS node stays busy although nothing is running on it
cause: The scheduler's view and Torque's differ. Once is a race; repeated on one node, a stale job usually still holds its slots, or the node is down.
steps:
  - do: Check each job on the node's `jobs` line with `qstat`. One that is unknown or not running is stale.
    run: pbsnodes {node}
changes:
  - by: admin
    do: Have the nodes drop jobs that the server does not know. If stale slots remain, restart pbs_server; running jobs survive that.
    apply: qmgr -c "set server mom_job_sync = True"
    basis: suggested
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/server/req_runjob.c
  - https://github.com/adaptivecomputing/torque/issues/149
examples: 'Reject reply code=15046(Resource temporarily unavailable REJHOST=cn04 MSG=cannot allocate node ''cn04'' to job - node not currently available (nps needed/free: 8/0'
