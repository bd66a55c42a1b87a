title: ParallelCluster's head node did not finish setting up
weight: broad
match:
  - HeadNodeBootstrapFailure
  - phrase: "failed to create: [{resource}]"
    with_any:
      - pcluster
      - ParallelCluster
  - phrase: WaitCondition timed out
    with_any:
      - HeadNode
      - pcluster
      - parallelcluster
      - HeadNodeWaitCondition
  - Waiting for static fleet capacity provisioning
  - "failed to create: [MasterServer]"
symptoms:
  - pcluster create-cluster hangs on the head node and rolls back
  - parallelcluster creation times out in a private subnet
  - cloudformation wait condition fails while creating the parallelcluster
cause: CloudFormation only reports that the head node never signalled success. A custom script or mount failed, the subnet has no route to AWS services, or static nodes could not launch, often for lack of vCPU quota.
steps:
  - by: admin
    do: Create the cluster again with `--rollback-on-failure false`, and read the first error on the head node.
    run: grep -i error /var/log/cfn-init.log /var/log/chef-client.log /var/log/parallelcluster/clustermgtd | head
changes:
  - by: admin
    do: Mend that error. If it waits for static capacity, raise the EC2 quota or set the queues' `MinCount` to 0.
    basis: reported
sources:
  - https://github.com/aws/aws-parallelcluster/issues/3373
  - https://github.com/aws/aws-parallelcluster/issues/4819
  - https://github.com/aws-samples/pcluster-manager/issues/122
examples:
  - "\"failureCode\": \"HeadNodeBootstrapFailure\","
