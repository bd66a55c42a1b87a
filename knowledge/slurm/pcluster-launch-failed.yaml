title: ParallelCluster could not launch the instances
match:
  - Failed to launch following nodes, setting nodes to down
  - (Code:{error})Failure when resuming nodes
  - Failure when resuming nodes
  - Setting following failed nodes into DOWN state
gives_way_to:
  - slurm/pcluster-no-capacity
symptoms:
  - parallelcluster cannot launch more instances because of the vcpu limit
  - pcluster nodes go down at once and no ec2 instance appears
cause: "EC2 refused the launch. The error code says why: a vCPU or Spot quota (`VcpuLimitExceeded`, `MaxSpotInstanceCountExceeded`), no capacity, missing IAM permissions, or a full subnet."
steps:
  - by: admin
    do: On the head node, find EC2's message.
    run: grep -iE 'error|exceed|insufficient' /var/log/parallelcluster/slurm_resume.log | tail
changes:
  - by: admin
    do: Request a higher quota for that instance family, offer more instance types or zones, or grant the permission named. Spot launches also need the account's EC2 Spot service-linked role.
    basis: suggested
sources:
  - https://github.com/aws/aws-parallelcluster/issues/5670
  - https://github.com/aws/aws-parallelcluster-node/blob/develop/src/slurm_plugin/resume.py
examples:
  - Reason=(Code:VcpuLimitExceeded)Failure when resuming nodes
