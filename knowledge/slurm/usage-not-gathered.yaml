title: sacct and seff show no memory or CPU usage
symptoms:
  - MaxRSS is empty or zero in sacct for every job
  - seff reports 0 memory utilized and zero CPU efficiency
  - sstat returns no usage for running slurm jobs
  - sacct TotalCPU is 00:00:00 for jobs that did real work
  - slurm does not record the memory usage of finished jobs
  - AveRSS and MaxVMSize columns are blank in sacct
  - seff shows 0% memory for all jobs since the slurm upgrade
  - slurm job statistics and efficiency figures are all zeros
cause: Usage is recorded on step lines such as `.batch`, and only when a gathering plugin is set. Steps shorter than the 30-second sampling interval can show nothing.
steps:
  - do: Look at the step lines, without `-X`, and at the plugin.
    run: sacct -j {job} -o JobID,MaxRSS,TotalCPU; scontrol show config | grep JobAcctGather
changes:
  - by: admin
    do: Gather usage; only steps that start afterwards are measured. On nodes without cgroups use `jobacct_gather/linux`.
    file: slurm.conf
    set: JobAcctGatherType=jobacct_gather/cgroup
    apply: systemctl restart slurmctld slurmd
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/controller.c
