title: The node's pbs_mom did not accept the job
weight: broad
match:
  - "Execution server rejected request"
  - "unable to run job, MOM rejected"
  - "send to MOM {node} failed"
  - "connection to mom timed out"
  - "child reported failure for job after"
  - "Job cannot be executed See Administrator for help"
  - "Job cannot be executed See job standard error file"
  - "Job start failed. Can't set {limit} limit"
symptoms:
  - PBS job is sent to a node and falls straight back to queued
cause: The server could not hand the job to its first node. That pbs_mom is hung or unreachable, does not trust the server, has a full spool, or cannot set the job up.
steps:
  - by: admin
    do: See which node was tried. One job failing on every node points to the job, such as a script missing from server_priv/jobs.
    run: tracejob -n 2 {job}
  - by: admin
    do: On Torque, query the node; then read its mom_logs and check its spool's free space.
    run: momctl -d 3 -h {node}
changes:
  - by: admin
    do: Take the node offline so that jobs go elsewhere, mend what its log reports, and restart its pbs_mom.
    apply: pbsnodes -o {node}
    basis: suggested
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/server/req_runjob.c
  - https://github.com/adaptivecomputing/torque/issues/210
  - https://github.com/kftsehk/phy-clusters/issues/36
examples: 'comment = Not Running: PBS Error: Execution server rejected request'
