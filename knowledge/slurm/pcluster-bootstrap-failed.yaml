title: ParallelCluster nodes fail while booting
match:
  - Node bootstrap error
  - Found the following bootstrap failure nodes
  - protected mode due to failures detected in node provisioning
  - Placing bootstrap failure partitions to INACTIVE
  - cluster will be set into protected mode
symptoms:
  - parallelcluster partition sets itself to inactive and the fleet is PROTECTED
  - parallelcluster compute nodes start and terminate again in a loop
  - parallelcluster nodes keep getting replaced after I added a custom script
  - ec2 compute instances shut themselves down minutes after launch and slurm requeues
  - parallelcluster compute fleet fails to bootstrap with a custom AMI
  - parallelcluster job stays in CF while instances keep being relaunched
  - pcluster compute nodes in a subnet without NAT never join slurm
  - queue went INACTIVE after adding an OnNodeConfigured or OnNodeStart script
cause: Instances launch but never join. A custom action script fails, a mount hangs, or the subnet cannot reach AWS services. After ten failures the cluster enters protected mode and deactivates the queue.
steps:
  - by: admin
    do: Find a failed node, then read its cloud-init-output and chef-client logs in CloudWatch.
    run: grep 'bootstrap error' /var/log/parallelcluster/clustermgtd | tail
changes:
  - by: admin
    do: Mend the script, mount, NAT or VPC endpoints, then restart the fleet.
    apply: pcluster update-compute-fleet --cluster-name {cluster} --status START_REQUESTED
    basis: suggested
sources:
  - https://github.com/aws/aws-parallelcluster-node/pull/294
  - https://github.com/aws/aws-parallelcluster-node/pull/702
examples:
  - "WARNING - Node bootstrap error: Resume timeout expires for node q1-dy-c5-1(10.0.1.14), node state: DOWN+CLOUD+POWERED_DOWN"
