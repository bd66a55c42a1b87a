title: Jobs wait but no cloud nodes are started
symptoms:
  - slurm jobs are pending but the cluster does not scale up
  - parallelcluster launches no compute instances for my queued job
  - cyclecloud autoscaling never starts nodes for slurm jobs
  - slurm cloud cluster stops growing below its maximum node count
  - powered down slurm nodes are never resumed when jobs arrive
  - ResumeProgram is never called although it works by hand
  - slurm autoscaling brings up fewer instances than the queue needs
  - parallelcluster tops out at fewer nodes than MaxCount and jobs wait
cause: Slurm powers nodes up only for a job that it can allocate. Either the job is blocked or fits no node type, the partition is inactive, nodes are still down or powering down from an earlier attempt, or the cloud refuses them for quota or capacity.
steps:
  - do: Read the job's reason and the node states. `idle~` can be started, `%` is still powering down, and `down~` failed before, with its reason shown.
    run: squeue -t PD -o '%i %P %D %C %m %R'; sinfo -o '%P %a %D %t %c %m %E'
  - by: admin
    do: Find the resume script and read its log for the cloud's refusal. On ParallelCluster that is /var/log/parallelcluster/slurm_resume.log.
    run: scontrol show config | grep ^Resume
changes:
  - by: user
    do: Fit the request to the CPUs and memory that sinfo shows, which is less than the instance's nominal memory.
    basis: suggested
  - by: admin
    do: Once the quota or start-up fault is mended, return the failed nodes to service.
    apply: scontrol update NodeName={node} State=RESUME
    basis: suggested
  - by: admin
    when: the resume script never ran
    do: "`ResumeProgram` must be executable by SlurmUser, with the cloud credentials available to that account. Power saving also needs `SuspendProgram` and `SuspendTime`, and nodes defined with `State=CLOUD`."
    basis: suggested
sources:
  - https://github.com/aws/aws-parallelcluster-node/pull/134
  - https://github.com/aws/aws-parallelcluster-node/pull/147
