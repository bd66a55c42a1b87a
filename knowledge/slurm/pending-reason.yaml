title: Slurm gives a reason why the job is waiting
role: fallback
match:
  - phrase: "({code})"
    with_any: [squeue, "NODELIST(REASON)", "PD 0:00", "PENDING 0:00"]
  - JobState=PENDING Reason={code}
cause: The job is pending with the reason {code}. Slurm shows only the first obstacle that it met.
steps:
  - do: See the whole request, the current reason and any estimated start.
    run: scontrol show job {job}
sources:
  - https://slurm.schedmd.com/job_reason_codes.html
  - https://github.com/SchedMD/slurm/blob/master/src/common/job_state_reason.c
examples: JobState=PENDING Reason=NvidiaImexChannels Dependency=(null)
codes:
  Priority:
    title: The job is queued behind jobs of higher priority
    role: harmless
    cause: Nothing is wrong with it. Idle nodes may be held for a larger job that is ahead.
    steps:
      - do: See the estimated start and what makes up your priority; heavy recent use lowers fair-share.
        run: squeue -u $USER --start; sprio -u $USER
    changes:
      - by: user
        do: Wait; resubmitting loses the job's age. A shorter `--time` and a smaller request let backfill start it sooner.
        basis: suggested
    examples: 830 cpu sim alice PD 0:00 1 (Priority)
  Resources:
    title: The job is waiting for resources to come free
    role: harmless
    cause: It is next in line, but the CPUs, memory or GPUs that it needs are in use. A node with idle CPUs may have no memory left.
    steps:
      - do: See what is really free.
        run: sinfo -N -O nodelist,statecompact,cpusstate,memory,allocmem,gresused:40
    changes:
      - by: user
        do: Wait, or ask for less. Set `--mem`, since the default may be a whole node's memory.
        basis: suggested
    examples: 831 cpu sim alice PD 0:00 4 (Resources)
  Dependency:
    title: The job is waiting for another job
    role: harmless
    cause: Its `--dependency` is not met yet. `squeue -o '%i %E'` shows what it waits for.
    examples: 832 cpu post alice PD 0:00 1 (Dependency)
  BeginTime:
    symptoms:
      - requeued slurm job waits two minutes before it may start again
      - slurm job waits for a begin time that I never set
    title: The job's earliest start time has not come
    role: harmless
    cause: It was submitted with `--begin` or by scrontab, or was just requeued, which delays it about two minutes. `Restarts` above 0 in `scontrol show job` means that an earlier attempt ended early.
    examples: 833 cpu sim alice PD 0:00 1 (BeginTime)
  PartitionConfig:
    symptoms:
      - slurm accepts a job that is too big for any node and leaves it pending
      - impossible sbatch request queues forever instead of being rejected
    title: The job breaks a limit of its partition
    cause: The time, CPUs, nodes or memory exceed what the partition allows or has, so the job will not start as it is.
    steps:
      - do: Compare the request with `MaxTime`, `MaxNodes`, `MaxCPUsPerNode` and `TotalCPUs`.
        run: scontrol show partition {partition}
    changes:
      - by: user
        do: Resubmit with a lower `--time` or size, or to another partition.
        basis: upstream
      - by: admin
        do: Refuse such jobs at submission.
        file: slurm.conf
        set: EnforcePartLimits=ALL
        apply: scontrol reconfigure
        basis: upstream
    examples: 834 cpu sim alice PD 0:00 1 (PartitionConfig)
  PartitionDown:
    also: [PartitionInactive]
    title: The job's partition is not starting jobs
    cause: An administrator set the partition down or inactive, usually for maintenance. Cloud clusters also do so when their compute fleet is stopped.
    changes:
      - by: user
        do: Wait, or move the job to a partition that `sinfo` shows as up.
        apply: scontrol update JobId={job} Partition={partition}
        basis: suggested
      - by: admin
        when: it should be open
        apply: scontrol update PartitionName={partition} State=UP
        basis: reproduced
        tested_on: Slurm 24.11
    examples: 835 cpu sim alice PD 0:00 1 (PartitionDown)
  JobHeldUser:
    title: The job is held by its owner
    cause: It was submitted with `--hold`, or held later by you, a coordinator or a workflow tool.
    changes:
      - by: user
        apply: scontrol release {job}
        basis: reproduced
        tested_on: Slurm 24.11
    examples: 836 cpu sim alice PD 0:00 1 (JobHeldUser)
  JobHeldAdmin:
    symptoms:
      - slurm job is held by admin though no administrator held it
      - my pending slurm job has priority zero and I cannot release it
    title: The job is held by an administrator
    cause: An administrator, a site script or Slurm itself set its priority to 0. You cannot release it.
    changes:
      - by: user
        do: Look for a `Comment` or `AdminComment` on the job and ask the administrators, who can run `scontrol release`.
        basis: suggested
    examples: 837 cpu sim alice PD 0:00 1 (JobHeldAdmin)
  BadConstraints:
    also: [Constraints]
    title: No set of nodes meets the job's requirements
    cause: The features, CPUs per node, memory or GPUs cannot be had together, perhaps because nodes changed after submission. `Constraints` may clear by itself; `BadConstraints` does not.
    steps:
      - do: Compare the request with the nodes.
        run: sinfo -e -o '%20P %6D %6c %10m %30G %f'
    changes:
      - by: user
        do: Resubmit with a `--constraint`, `--nodes` and `--ntasks-per-node` that fit.
        basis: suggested
    examples: 838 cpu sim alice PD 0:00 2 (BadConstraints)
  InvalidAccount:
    symptoms:
      - slurm jobs pend with an invalid account although accounting is not configured
      - every job waits half a minute as InvalidAccount and then runs
    also: [AccountNotAllowed]
    title: The job's account is not valid for it
    cause: The account was removed or is barred from the partition. On a cluster without an accounting database this reason can show briefly and means nothing.
    steps:
      - do: Compare your accounts with the partition's `AllowAccounts`. If every job shows this, the administrators should check slurmdbd and `AccountingStorageType`.
        run: sacctmgr show assoc user=$USER format=account%30,partition
    changes:
      - by: user
        apply: scontrol update JobId={job} Account={account}
        basis: suggested
    examples: 839 cpu sim alice PD 0:00 1 (InvalidAccount)
  InvalidQOS:
    also: [QOSNotAllowed]
    title: The job's QOS is not valid for it
    cause: The QOS was removed from your account or is not in the partition's `AllowQos`.
    steps:
      - do: List the QOS that you may use.
        run: sacctmgr show assoc user=$USER format=account%25,qos%50
    changes:
      - by: user
        apply: scontrol update JobId={job} QOS={qos}
        basis: suggested
    examples: 840 cpu sim alice PD 0:00 1 (QOSNotAllowed)
  Licenses:
    symptoms:
      - slurm jobs wait for licenses although the license server has free seats
      - slurm license count does not match flexlm and jobs pend
    title: The job is waiting for a licence
    role: harmless
    match: Licenses currently unavailable
    cause: Those that it asked for are in use or reserved; see `scontrol show licenses`. Some sites also withdraw a file system's licence during an outage.
    examples: 841 cpu cfd alice PD 0:00 1 (Licenses)
  Reservation:
    title: The job is waiting for its reservation
    role: harmless
    cause: The reservation has not begun, is full, or ends before the job's time limit would. Compare with `scontrol show reservation`, and shorten `--time` if it does not fit.
    examples: 842 cpu lab alice PD 0:00 1 (Reservation)
  ReservationDeleted:
    also: [ReservationInvalid]
    title: The job's reservation is gone
    cause: The reservation ended or was deleted, so the job is held.
    changes:
      - by: user
        do: Cancel the job and resubmit it without `--reservation`.
        basis: suggested
    examples: 843 cpu lab alice PD 0:00 1 (ReservationDeleted)
  NodeDown:
    title: A node that the job needs is down
    cause: A required node is out of service; `sinfo -R` says why.
    changes:
      - by: user
        do: Resubmit without `--nodelist`, or tell the administrators which node it is.
        basis: suggested
    examples: 844 cpu sim alice PD 0:00 1 (NodeDown)
  Prolog:
    also: [Cleaning]
    title: The job's set-up or clean-up is still running
    role: harmless
    cause: The site's prolog is preparing the nodes, or an earlier attempt is being cleaned up. If it lasts more than a few minutes, send the administrators the job id, since a script may be hung.
    examples: JobState=PENDING Reason=Cleaning Dependency=(null)
  DeadLine:
    title: The job cannot finish before its deadline
    cause: Its start plus its time limit falls after `--deadline`, so Slurm removes it.
    changes:
      - by: user
        do: Resubmit with a later `--deadline` or a shorter `--time`.
        basis: suggested
    examples: JobState=PENDING Reason=DeadLine Dependency=(null)
  BurstBufferStageIn:
    also: [BurstBufferResources, BurstBufferOperation]
    title: The job is waiting on its burst buffer
    cause: Its data is being staged in, the pool has no room yet, or (`BurstBufferOperation`) the staging failed.
    changes:
      - by: user
        do: Check `scontrol show burst`. After a failure, correct the paths and size in the script's burst-buffer lines and resubmit.
        basis: suggested
    examples: 846 cpu io alice PD 0:00 1 (BurstBufferStageIn)
  AccountingPolicy:
    title: An unnamed accounting limit holds the job
    cause: Slurm gives this reason when no more exact one fits.
    changes:
      - by: user
        do: Compare the request with `sacctmgr show assoc user=$USER` and `sacctmgr show qos`, or send the administrators the job id.
        basis: suggested
    examples: 847 cpu sim alice PD 0:00 1 (AccountingPolicy)
  MaxPoweredUpNodes:
    title: The cluster may not power up more nodes
    role: harmless
    match: Max powered up nodes reached
    cause: The site caps the nodes that are powered on at once. The job starts when others finish.
    examples: 848 cloud sim alice PD 0:00 4 (MaxPoweredUpNodes)
  SchedDefer:
    also: [FedJobLock]
    title: The scheduler has not looked at the job yet
    role: harmless
    cause: Scheduling is put off to the next cycle, or the clusters of a federation are settling which of them runs the job. It clears by itself.
    examples: 849 cpu sim alice PD 0:00 1 (SchedDefer)
