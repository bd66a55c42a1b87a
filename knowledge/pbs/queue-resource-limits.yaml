title: The request is outside the queue's limits
match:
  - "Job violates queue and/or server resource limits"
  - "Job exceeds queue resource limits"
  - "Job exceeds queue and/or server resource limits"
  - "cannot satisfy queue max {resource} requirement"
  - "cannot satisfy queue min {resource} requirement"
  - "cannot satisfy server max {resource} requirement"
  - "qsub: Resource limit exceeds allowable"
  - "Request doesn't meet minimum limit"
  - "resource request conflicts with the queue's default resources"
  - phrase: "exceeds queue {queue} limit"
    with_any: ["qsub", "PBS"]
gives_way_to: pbs/no-feasible-nodes
symptoms:
  - qsub refuses my job when it asks for more hours of walltime
  - PBS accepts small jobs but will not submit one with many cpus
  - qsub rejects the job in one queue but takes it in another
  - my workflow only reports that qsub failed for the longer job
cause: The walltime, cores, nodes or memory is above a `resources_max`, or below a `resources_min`, of the queue or server. Many sites allow less walltime to larger jobs.
steps:
  - do: If a tool hides the message, run its qsub command by hand to confirm the reason.
  - do: Compare each request with the limits. Memory without a unit is in bytes.
    run: qstat -Qf | grep -E '^Queue|resources_m'
changes:
  - by: user
    do: Reduce the `#PBS -l` values to the limits (a site's filter may have its own, listed in its guide), or choose a queue that fits with `-q`.
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/server/svr_jobfunc.c
  - https://github.com/argonne-lcf/user-guides/blob/main/docs/running-jobs/known-issues.md
examples: 'qsub: Job violates queue and/or server resource limits'
