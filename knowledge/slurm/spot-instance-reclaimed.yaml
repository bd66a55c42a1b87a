title: The cloud took back a spot node under the job
symptoms:
  - slurm jobs on spot instances are requeued at random
  - preemptible vm disappears mid job and slurm marks it down
  - ec2 spot node is terminated while my job is running
  - long jobs in the spot queue keep starting over
  - some jobs in the pcluster spot queue end with NODE_FAIL
cause: Spot and preemptible machines can be reclaimed at any time. Slurm sees a node failure, and requeues the job from its first line unless it has `--no-requeue`.
steps:
  - do: Look for NODE_FAIL attempts. The provider's record of the instance tells whether it was reclaimed.
    run: sacct -D -X -j {job} -o jobid,state,start,end,nodelist
changes:
  - by: user
    do: Write checkpoints to shared storage and resume from them, or use an on-demand partition for long and multi-node jobs.
    basis: suggested
  - by: admin
    do: Offer several instance types, or an on-demand queue (`CapacityType` in ParallelCluster).
    basis: suggested
sources:
  - https://github.com/awsdocs/aws-parallelcluster-user-guide/blob/main/doc_source/spot-v3.md
  - https://github.com/GoogleCloudPlatform/slurm-gcp/blob/master/docs/faq.md
