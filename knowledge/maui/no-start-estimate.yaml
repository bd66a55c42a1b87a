title: showstart has no estimate for the job
weight: warning
match:
  - cannot determine start time for job
  - cannot determine earliest start time for job
  - cannot find earliest start time for job
cause: The scheduler found no future slot for the job, which stays queued. It is held or over a limit, no node that is up can supply its cores, memory or GPUs together, or a busy scheduler has not planned it yet.
steps:
  - do: If the job is listed here, a hold, dependency or usage limit blocks it.
    run: showq -b
  - do: The last lines give that reason, or say why each node was rejected.
    run: checkjob -v {job}
changes:
  - by: user
    when: even idle nodes are rejected
    do: Resubmit with `ppn`, memory, GPUs and features that one node type offers.
    basis: suggested
  - by: user
    when: nothing blocks it
    do: Ask again after a few minutes. If nobody's jobs start, tell the administrators.
    basis: suggested
sources:
  - https://github.com/jbarber/maui/blob/master/src/server/UserI.c
  - https://github.com/cBio/cbio-cluster/issues/67
examples: "ERROR:    cannot determine earliest start time for job '4410'"
