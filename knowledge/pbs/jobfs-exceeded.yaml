title: The job filled its node-local jobfs space
match: "killed due to exceeding jobfs quota"
cause: The job wrote more to `$PBS_JOBFS` (also its `$TMPDIR`) than it requested. The request is divided evenly between the nodes, so one node can run out while the total looks fine.
steps:
  - do: Compare the per-node quota in the message with the request divided by the node count.
changes:
  - by: user
    do: Request more, or point temporary files at scratch.
    file: job script
    set: "#PBS -l jobfs={size}"
    values: {size: the busiest node's need multiplied by the node count}
    basis: suggested
sources: https://github.com/payu-org/payu/issues/587
examples: 'Job 1200.pbs1 killed due to exceeding jobfs quota. Quota: 100.0MB, Used: 412.3MB, Host: cn04'
