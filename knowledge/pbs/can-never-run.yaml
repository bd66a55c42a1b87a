title: The PBS job asks for more than the cluster has
match:
  - "Can Never Run:"
  - "Not enough total nodes available"
  - "can't fit in the largest placement set"
symptoms:
  - PBS job asking for more cores than any node has waits forever
  - PBS says my select request can never be satisfied
  - PBS job asking for the node's full memory is queued for days
  - select with more ncpus or mem than any PBS node never starts
cause: Even with every node idle, the request cannot be met. Each `select` chunk must fit on one node, and a node offers a little less memory than its nominal size.
steps:
  - do: Compare the resource that the comment names with the nodes' totals.
    run: pbsnodes -aSj
changes:
  - by: user
    do: Delete the job and resubmit with chunks that fit a node, such as `select=2:ncpus=32` for `select=1:ncpus=64`.
    basis: suggested
  - by: admin
    when: the hardware has it
    do: Set the resource on the node.
    apply: qmgr -c "set node {node} resources_available.{resource} = {amount}"
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/scheduler/job_info.cpp
  - https://github.com/openpbs/openpbs/blob/master/src/scheduler/constant.h
examples: 'comment = Can Never Run: Insufficient amount of resource: mem (R: 512gb A: 250gb T: 250gb)'
