title: No queue behind the routing queue accepts the job
match:
  - "Job rejected by all possible destinations"
  - "Route queue lifetime exceeded"
  - "Time in Route Queue Expired"
  - "Job routing over too many hops"
cause: The routing queue tried each execution queue, and the job's size, walltime or group fits none. If routing was delayed, the job gets an id and then vanishes.
steps:
  - do: Find `route_destinations`, and compare the request with each one's minimums, maximums and access lists.
    run: qstat -Qf | grep -E '^Queue|route_dest|resources_m|acl_'
changes:
  - by: user
    do: Choose a node count and walltime that fall together inside one destination's range.
    basis: upstream
sources:
  - https://github.com/argonne-lcf/user-guides/blob/main/docs/running-jobs/index.md
  - https://github.com/adaptivecomputing/torque/issues/312
examples: 'qsub: Job rejected by all possible destinations'
