title: A QOS or account limit stops the job
role: fallback
match:
  - "{code}"
cause: A limit in Slurm's accounting database keeps the job from being accepted or started.
steps:
  - do: See the job's account, QOS and request, if it is queued. The partition may have a QOS of its own, shown by `scontrol show partition`.
    run: squeue -u $USER -O jobid,account,qos,partition,timelimit,tres-alloc:60,reason:40
sources:
  - https://slurm.schedmd.com/job_reason_codes.html
  - https://github.com/SchedMD/slurm/blob/master/src/common/job_state_reason.c
  - https://slurm.schedmd.com/resource_limits.html
codes:
  QOSMaxWallDurationPerJobLimit:
    also: [AssocMaxWallDurationPerJobLimit, QOSTimeLimit, AssociationTimeLimit]
    title: The time limit is above the QOS or account maximum
    cause: The job asks for more wall time than `MaxWall` allows, so it can never start as it is. Without `--time` it gets the partition's default, which may be too long.
    steps:
      - do: See the maximum for each QOS and for your accounts.
        run: sacctmgr show qos format=name%20,maxwall; sacctmgr show assoc user=$USER format=account%20,qos%30,maxwall
    changes:
      - by: user
        do: Ask for a shorter time or a longer `--qos`. For a queued job use `scontrol update JobId=ID TimeLimit=TIME`.
        file: job script
        set: "#SBATCH --time={limit}"
        values: {limit: at most MaxWall}
        basis: reproduced
        tested_on: Slurm 24.11
    examples: "sbatch: error: QOSMaxWallDurationPerJobLimit"
  QOSMaxSubmitJobPerUserLimit:
    also: [AssocMaxSubmitJobLimit, AssocGrpSubmitJobsLimit, QOSGrpSubmitJobsLimit, MaxSubmitJobsPerAccount]
    title: Too many jobs are queued already
    cause: Running plus pending jobs would exceed the `MaxSubmitJobs` limit; each array task counts. A limit of 0 is how sites close an expired account or a default one that must not be used.
    steps:
      - do: Count your jobs and compare with the limits.
        run: squeue -u $USER -h -r | wc -l; sacctmgr show qos format=name%20,maxsubmitpu; sacctmgr show assoc user=$USER format=account%20,maxsubmit,grpsubmit
    changes:
      - by: user
        do: Wait for jobs to finish, submit smaller arrays, or cap the workflow tool (Snakemake `--jobs`, Nextflow `executor.queueSize`). If you have no jobs, name an active `--account`.
        basis: suggested
    examples: "sbatch: error: AssocMaxSubmitJobLimit\nsbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)"
  QOSMaxJobsPerUserLimit:
    also: [AssocMaxJobsLimit, AssocGrpJobsLimit, QOSGrpJobsLimit, MaxJobsPerAccount, QOSJobLimit, AssociationJobLimit]
    title: The limit on running jobs is reached
    cause: You, your account or the QOS already run as many jobs as `MaxJobs` or `GrpJobs` allows. This one starts when another ends.
    steps:
      - do: See the limits. A limit of 0 means that the account is blocked.
        run: sacctmgr show qos format=name%20,maxjobspu,grpjobs; sacctmgr show assoc user=$USER format=account%20,maxjobs,grpjobs
    changes:
      - by: user
        do: Wait, cancel forgotten interactive sessions, or do more work in each job.
        basis: suggested
    examples: 812 debug test alice PD 0:00 1 (QOSMaxJobsPerUserLimit)
  QOSMaxCpuPerUserLimit:
    also: [QOSMaxNodePerUserLimit, QOSMaxMemoryPerUser, QOSMaxGRESPerUser, QOSMaxBillingPerUser, QOSMaxLicensePerUser, QOSMaxEnergyPerUser, QOSMaxBBPerUser, QOSMaxUnknownPerUser]
    title: Your jobs together would exceed the per-user limit of the QOS
    cause: With this job you would hold more CPUs, GPUs, memory or nodes than `MaxTRESPerUser` allows. It starts when your other jobs end, unless it exceeds the limit alone.
    steps:
      - do: Compare the limit with what your running jobs hold.
        run: sacctmgr show qos format=name%20,maxtrespu%50
    changes:
      - by: user
        do: Wait for or cancel your other jobs, ask for fewer resources, or use another `--qos` or `--partition`.
        basis: suggested
    examples: 813 gpu train alice PD 0:00 1 (QOSMaxGRESPerUser)
  MaxCpuPerAccount:
    also: [MaxGRESPerAccount, MaxNodePerAccount, MaxMemoryPerAccount, MaxBillingPerAccount, MaxLicensePerAccount, MaxEnergyPerAccount, MaxBBPerAccount, MaxUnknownPerAccount]
    title: Your account's jobs would exceed the per-account limit of the QOS
    cause: The jobs of everyone in the account count towards `MaxTRESPerAccount`. This one waits until theirs end, unless it exceeds the limit alone.
    steps:
      - do: See the limit and who is using it.
        run: sacctmgr show qos format=name%20,maxtrespa%50; squeue -A {account} -t running
    changes:
      - by: user
        do: Wait, ask for less, or use another `--account` or `--qos`.
        basis: suggested
    examples: JobState=PENDING Reason=MaxGRESPerAccount Dependency=(null)
  QOSMaxCpuPerJobLimit:
    also: [QOSMaxNodePerJobLimit, QOSMaxMemoryPerJob, QOSMaxGRESPerJob, QOSMaxBillingPerJob, QOSMaxLicensePerJob, QOSMaxEnergyPerJob, QOSMaxBBPerJob, QOSMaxUnknownPerJob, AssocMaxCpuPerJobLimit, AssocMaxNodePerJobLimit, AssocMaxMemPerJob, AssocMaxGRESPerJob, AssocMaxBillingPerJob, AssocMaxLicensePerJob, AssocMaxEnergyPerJob, AssocMaxBBPerJob, AssocMaxUnknownPerJob]
    title: The job is larger than the QOS or account allows for one job
    cause: The request exceeds `MaxTRESPerJob` for the resource in the reason's name, so waiting will not help. A large `--mem` or `--exclusive` can raise the CPU count beyond what you typed.
    steps:
      - do: See the per-job limits.
        run: sacctmgr show qos format=name%20,maxtres%50; sacctmgr show assoc user=$USER format=account%20,maxtres%50
    changes:
      - by: user
        do: Resubmit with fewer CPUs, nodes or GPUs or less memory, or with a `--qos` or `--partition` for larger jobs.
        basis: upstream
    examples: "sbatch: error: QOSMaxMemoryPerJob"
  QOSMaxCpuPerNode:
    also: [QOSMaxMemoryPerNode, QOSMaxGRESPerNode, QOSMaxBillingPerNode, QOSMaxEnergyPerNode, QOSMaxBBPerNode, QOSMaxUnknownPerNode, AssocMaxCpuPerNode, AssocMaxMemPerNode, AssocMaxGRESPerNode, AssocMaxBillingPerNode, AssocMaxEnergyPerNode, AssocMaxBBPerNode, AssocMaxUnknownPerNode]
    title: The job takes more of each node than the QOS or account allows
    cause: The share of one node exceeds `MaxTRESPerNode`, so waiting will not help.
    steps:
      - do: See the per-node limits.
        run: sacctmgr show qos format=name%20,maxtrespernode%50
    changes:
      - by: user
        do: Lower `--ntasks-per-node`, `--mem` or `--gres`, and spread over more nodes.
        basis: upstream
    examples: "sbatch: error: QOSMaxCpuPerNode"
  QOSMaxCpuMinutesPerJobLimit:
    also: [QOSMaxNodeMinutesPerJob, QOSMaxMemoryMinutesPerJob, QOSMaxGRESMinutesPerJob, QOSMaxBillingMinutesPerJob, QOSMaxLicenseMinutesPerJob, QOSMaxEnergyMinutesPerJob, QOSMaxUnknownMinutesPerJob, AssocMaxCpuMinutesPerJobLimit, AssocMaxNodeMinutesPerJob, AssocMaxMemMinutesPerJob, AssocMaxGRESMinutesPerJob, AssocMaxBillingMinutesPerJob, AssocMaxLicenseMinutesPerJob, AssocMaxEnergyMinutesPerJob, AssocMaxBBMinutesPerJob, AssocMaxUnknownMinutesPerJob]
    title: The job's size times its time limit is too large
    cause: Resources multiplied by the requested minutes exceed `MaxTRESMinsPerJob`.
    steps:
      - do: See the limit.
        run: sacctmgr show qos format=name%20,maxtresmins%50; sacctmgr show assoc user=$USER format=account%20,maxtresmins%50
    changes:
      - by: user
        do: Shorten `--time` or ask for fewer resources.
        basis: upstream
    examples: "sbatch: error: QOSMaxCpuMinutesPerJobLimit"
  QOSMinGRES:
    title: The QOS requires a GPU request
    cause: The partition or QOS has a minimum (`MinTRES`) of GPUs or another generic resource, and the job asks for fewer or none.
    steps:
      - do: See the minimum.
        run: sacctmgr show qos format=name%20,mintres%40
    changes:
      - by: user
        do: Ask for GPUs, or send CPU-only work to a CPU `--partition`.
        file: job script
        set: "#SBATCH --gres=gpu:{count}"
        values: {count: at least the minimum}
        basis: reproduced
        tested_on: Slurm 24.11
    examples: "sbatch: error: QOSMinGRES"
  QOSMinNode:
    also: [QOSMinCpuNotSatisfied, QOSMinMemory, QOSMinBilling, QOSMinLicense, QOSMinEnergy, QOSMinBB, QOSMinUnknown]
    title: The job is too small for this QOS
    cause: The partition or QOS is kept for large jobs, and the request is under its minimum (`MinTRES`) of nodes, CPUs or memory.
    steps:
      - do: See the minimum.
        run: sacctmgr show qos format=name%20,mintres%40
    changes:
      - by: user
        do: Use a `--partition` or `--qos` for small jobs, or ask for at least the minimum.
        basis: suggested
    examples: "sbatch: error: QOSMinCpuNotSatisfied"
  QOSGrpCpuLimit:
    also: [QOSGrpNodeLimit, QOSGrpMemLimit, QOSGrpGRES, QOSGrpBilling, QOSGrpLicense, QOSGrpEnergy, QOSGrpBB, QOSGrpUnknown, QOSResourceLimit]
    title: The QOS as a whole is at its resource limit
    cause: All users of the QOS share one `GrpTRES` cap, and this job would exceed it even if nodes are idle. If sbatch refuses the job outright, the request alone is above the cap, which may be 0.
    steps:
      - do: See the cap and the jobs that use it.
        run: sacctmgr show qos format=name%20,grptres%50; squeue --qos={qos} -t running
    changes:
      - by: user
        do: Wait for other jobs to finish, ask for fewer CPUs or GPUs, or use another `--qos` or `--partition`.
        basis: suggested
    examples: 815 lab sim alice PD 0:00 1 (QOSGrpMemLimit)
  AssocGrpCpuLimit:
    also: [AssocGrpNodeLimit, AssocGrpMemLimit, AssocGrpGRES, AssocGrpBilling, AssocGrpLicense, AssocGrpEnergy, AssocGrpBB, AssocGrpUnknown, AssociationResourceLimit]
    title: Your account is at its resource limit
    cause: Running jobs of your account, or of a parent account, share one `GrpTRES` cap. The job waits until some end; if it is larger than the cap by itself, it never starts.
    steps:
      - do: See the cap and the jobs that use it.
        run: sacctmgr show assoc account={account} format=account%20,user,grptres%50; squeue -A {account} -t running
    changes:
      - by: user
        do: Wait, ask for less, use another `--account`, or ask the administrators to raise `GrpTRES`.
        basis: suggested
    examples: 816 gpu sim alice PD 0:00 1 (AssocGrpGRES)
  AssocGrpCPUMinutesLimit:
    symptoms:
      - no slurm job from our lab starts while other groups run normally
      - whole project's jobs pend since we used up our core hours
      - everyone in my slurm account is blocked, the budget seems spent
    also: [AssocGrpBillingMinutes, AssocGrpGRESMinutes, AssocGrpNodeMinutes, AssocGrpMemMinutes, AssocGrpLicenseMinutes, AssocGrpEnergyMinutes, AssocGrpBBMinutes, AssocGrpUnknownMinutes, AssocGrpWallLimit, QOSGrpCPUMinutesLimit, QOSGrpBillingMinutes, QOSGrpGRESMinutes, QOSGrpNodeMinutes, QOSGrpMemoryMinutes, QOSGrpLicenseMinutes, QOSGrpEnergyMinutes, QOSGrpBBMinutes, QOSGrpUnknownMinutes, QOSGrpWallLimit]
    title: The project's allocation of compute time is used up
    cause: The remaining budget (`GrpTRESMins` or `GrpWall`) does not cover this job's size times its time limit, on top of what running jobs may still use.
    steps:
      - do: Compare the budget with the usage, both in minutes. For a QOS budget use `scontrol show assoc_mgr flags=qos`.
        run: sshare -A {account} -o account%20,user,grptresmins%40,grptresraw%80
    changes:
      - by: user
        do: Shorten `--time` to fit the balance, charge another `--account`, or have the project's owner ask for more hours.
        basis: suggested
    examples: "sbatch: error: AssocGrpBillingMinutes"
  AssocGrpCPURunMinutesLimit:
    also: [AssocGrpBillingRunMinutes, AssocGrpGRESRunMinutes, AssocGrpNodeRunMinutes, AssocGrpMemRunMinutes, AssocGrpLicenseRunMinutes, AssocGrpEnergyRunMinutes, AssocGrpBBRunMinutes, AssocGrpUnknownRunMinutes, QOSGrpCPURunMinutesLimit, QOSGrpBillingRunMinutes, QOSGrpGRESRunMinutes, QOSGrpNodeRunMinutes, QOSGrpMemoryRunMinutes, QOSGrpLicenseRunMinutes, QOSGrpEnergyRunMinutes, QOSGrpBBRunMinutes, QOSGrpUnknownRunMinutes, MaxCpuRunMinsPerUser, MaxGRESRunMinsPerUser, MaxNodeRunMinsPerUser, MaxMemoryRunMinsPerUser, MaxBillingRunMinsPerUser, MaxLicenseRunMinsPerUser, MaxEnergyRunMinsPerUser, MaxBBRunMinsPerUser, MaxUnknownRunMinsPerUser, MaxCpuRunMinsPerAccount, MaxGRESRunMinsPerAccount, MaxNodeRunMinsPerAccount, MaxMemoryRunMinsPerAccount, MaxBillingRunMinsPerAccount, MaxLicenseRunMinsPerAccount, MaxEnergyRunMinsPerAccount, MaxBBRunMinsPerAccount, MaxUnknownRunMinsPerAccount]
    title: Running jobs have booked too much remaining time
    cause: The site caps resources times remaining time, summed over running jobs (`GrpTRESRunMins` and its per-user kin). Room returns steadily as those jobs run.
    changes:
      - by: user
        do: Wait, or give your jobs a shorter, realistic `--time` so that more fit at once.
        basis: suggested
    examples: 817 cpu sim alice PD 0:00 1 (AssocGrpCPURunMinutesLimit)
  QOSUsageThreshold:
    title: Your fair-share usage is past the threshold of this QOS
    match: Requested account has breached requested QOS usage threshold
    cause: The QOS starts jobs only for accounts whose fair-share standing is above its `UsageThreshold`.
    changes:
      - by: user
        do: Use another `--qos`, or wait for past usage to decay; `sshare -U` shows your standing.
        basis: suggested
    examples: 818 cpu sim alice PD 0:00 1 (QOSUsageThreshold)
  DependencyNeverSatisfied:
    symptoms:
      - afterok jobs stay pending forever after the first stage failed
      - dependent slurm jobs never start because their parent crashed
      - rest of my slurm job chain hangs in the queue after one was cancelled
    title: The job waits on a job that failed
    cause: Its dependency can no longer come true, typically `afterok` on a job that failed or was cancelled. It stays pending until you act.
    steps:
      - do: Find the parent job, then look it up with `sacct -j` and read its output.
        run: squeue -u $USER -o '%i %j %E'
    changes:
      - by: user
        do: Cancel this job with `scancel`, mend the parent and resubmit both. `--kill-on-invalid-dep=yes` cleans up by itself, and `afterany` runs whatever the outcome.
        basis: suggested
      - by: user
        when: it can run without the parent's results
        apply: scontrol update JobId={job} Dependency=
        basis: reproduced
        tested_on: Slurm 24.11
    examples: 819 cpu post alice PD 0:00 1 (DependencyNeverSatisfied)
  PartitionTimeLimit:
    symptoms:
      - long slurm job never starts in this partition but shorter ones do
      - sbatch accepted a walltime above the partition maximum and it pends
    title: The time limit is above the partition's maximum
    cause: The job asks for more than the partition's `MaxTime`, so it stays pending for ever.
    steps:
      - do: See the maxima.
        run: sinfo -o '%20P %l'
    changes:
      - by: user
        do: Lower the limit (`--time`), or move to a longer partition.
        apply: scontrol update JobId={job} TimeLimit={limit}
        basis: reproduced
        tested_on: Slurm 24.11
    examples: 820 short sim alice PD 0:00 1 (PartitionTimeLimit)
  PartitionNodeLimit:
    title: The node count is outside the partition's limits
    cause: The job needs more nodes than `MaxNodes` or than are in service, or fewer than `MinNodes`.
    steps:
      - do: See the allowed job sizes and the nodes allocated/idle/other/total.
        run: sinfo -o '%20P %12s %F'
    changes:
      - by: user
        do: Resubmit with `--nodes` in that range, or to another partition.
        basis: upstream
    examples: 821 small sim alice PD 0:00 8 (PartitionNodeLimit)
  MaxMemPerLimit:
    title: The job asks for more memory than the partition allows
    cause: The request is above `MaxMemPerCPU` or `MaxMemPerNode`.
    steps:
      - do: See the limits, in MB.
        run: scontrol show partition | grep -E 'PartitionName|MaxMem'
    changes:
      - by: user
        do: Lower `--mem` or `--mem-per-cpu`, ask for more CPUs, or use a large-memory partition.
        basis: upstream
    examples: 822 cpu sim alice PD 0:00 1 (MaxMemPerLimit)
  JobArrayTaskLimit:
    title: The array is running as many tasks as its throttle allows
    role: harmless
    cause: The `%N` in `--array` caps the tasks that run at once. The rest start as others end.
    changes:
      - by: user
        when: you want more at once
        apply: scontrol update JobId={job} ArrayTaskThrottle={count}
        basis: suggested
    examples: 823_[11-99%10] cpu sim alice PD 0:00 1 (JobArrayTaskLimit)
  JobHoldMaxRequeue:
    title: The job was requeued too often and is now held
    cause: It was requeued `MaxBatchRequeue` times (5 by default), usually by failed launches or prologs.
    steps:
      - do: See where each attempt ran, and send that to the administrators.
        run: sacct -D -X -j {job} -o jobid,state,nodelist,start,end
    changes:
      - by: admin
        do: Mend what the slurmd log on those nodes reports, then release the job.
        apply: scontrol release {job}
        basis: suggested
    examples: 824 cpu sim alice PD 0:00 1 (JobHoldMaxRequeue)
