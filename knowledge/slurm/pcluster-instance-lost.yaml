title: ParallelCluster is replacing an unhealthy node
match:
  - no corresponding instance in EC2 for node
  - "Static node maintenance: unhealthy node is being replaced"
  - phrase: Scheduler health check failed
    with_any: [slurm, sinfo, NodeName, clustermgtd, parallelcluster]
  - Found the following unhealthy dynamic nodes
  - Found the following unhealthy static nodes
  - Node failing ec2_health_check
  - Node failing scheduled_events_check
gives_way_to:
  - slurm/pcluster-bootstrap-failed
  - slurm/pcluster-launch-failed
  - slurm/pcluster-no-capacity
symptoms:
  - parallelcluster terminated a compute node in the middle of my job
  - slurm job died when its spot instance was reclaimed
  - parallelcluster terminates a busy compute instance in the middle of a job
  - pcluster replaces static nodes as soon as I reboot or drain them
cause: The instance disappeared or stopped answering Slurm. Spot reclaim, a failed EC2 status check, or a job that exhausted its memory are usual. A static node that is rebooted outside Slurm, or drained and empty, is replaced too.
steps:
  - by: admin
    do: Find the instance id, then read its state transition reason in EC2.
    run: grep {node} /var/log/parallelcluster/clustermgtd | tail
changes:
  - by: user
    do: Resubmit with `--requeue`, and request enough memory.
    basis: suggested
  - by: admin
    do: Use On-Demand for jobs that cannot be interrupted, and turn on `EnableMemoryBasedScheduling`.
    basis: suggested
sources:
  - https://github.com/aws/aws-parallelcluster/issues/6780
  - https://github.com/aws/aws-parallelcluster-node/blob/develop/src/slurm_plugin/clustermgtd.py
examples:
  - "Reason=Static node maintenance: unhealthy node is being replaced [root@2025-06-02T10:00:12]"
