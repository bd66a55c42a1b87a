title: ParallelCluster's management daemon is not running
match:
  - No valid clustermgtd heartbeat detected
  - Unable to retrieve clustermgtd heartbeat
symptoms:
  - parallelcluster no longer replaces or terminates broken nodes
  - pcluster compute fleet status is stuck in STARTING or STOPPING
  - all compute instances terminate themselves when the pcluster head node is overloaded
cause: Without a fresh heartbeat from clustermgtd, no nodes are launched and running ones terminate themselves. The head node is overloaded, its disk is full, or a failed update left the daemon stopped.
steps:
  - by: admin
    do: On the head node, check the daemon, its log and the disk.
    run: pgrep -af clustermgtd; tail /var/log/parallelcluster/clustermgtd; df -h /
changes:
  - by: admin
    do: Free disk or memory, and start clustermgtd again through supervisord.
    basis: suggested
sources:
  - https://github.com/aws/aws-parallelcluster-node/blob/develop/src/slurm_plugin/resume.py
  - https://github.com/aws/aws-parallelcluster-node/blob/develop/src/slurm_plugin/computemgtd.py
examples:
  - ERROR - No valid clustermgtd heartbeat detected, clustermgtd is down!
