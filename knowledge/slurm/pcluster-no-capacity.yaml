title: EC2 has no capacity for the ParallelCluster nodes
match:
  - Temporarily disabling node due to insufficient capacity
  - Code:InsufficientInstanceCapacity
  - Code:InsufficientHostCapacity
  - Code:InsufficientReservedInstanceCapacity
  - Code:SpotMaxPriceTooLow
  - phrase: InsufficientInstanceCapacity
    with_any:
      - slurm_plugin
      - slurm
      - sinfo
      - parallelcluster
symptoms:
  - parallelcluster gpu nodes never launch and go down, other instance types work
  - slurm job cycles between configuring and pending when ec2 lacks capacity
  - AWS will not provide the instance type and slurm jobs keep requeueing
  - parallelcluster disables a compute resource for ten minutes at a time
  - parallelcluster jobs for p4d or p5 instances flip between CF and PD
cause: EC2 could not supply that instance type in that Availability Zone, or at that Spot price. ParallelCluster disables the compute resource for ten minutes and then tries again.
steps:
  - do: Read the code in the reason.
    run: sinfo -R -o '%N %E'
changes:
  - by: user
    do: Wait, or submit to a queue with another instance type.
    basis: suggested
  - by: admin
    do: List several instance types or subnets for the queue, switch from Spot to On-Demand, or use a capacity reservation.
    basis: suggested
sources:
  - https://github.com/aws/aws-parallelcluster-node/blob/develop/src/slurm_plugin/slurm_resources.py
  - https://github.com/aws/aws-parallelcluster-node/blob/develop/src/slurm_plugin/clustermgtd.py
examples:
  - Reason=(Code:InsufficientInstanceCapacity)Failure when resuming nodes [root@2025-06-02T10:00:12]
