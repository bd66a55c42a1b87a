title: High-priority jobs do not preempt running ones
symptoms:
  - slurm preemption is configured but nothing gets preempted
  - high priority partition job waits while low priority jobs keep running
  - preempt qos has no effect, urgent jobs stay pending
  - suspended slurm job does not free its gpu or memory
  - jobs in the high qos wait instead of preempting scavenger jobs
cause: Job priority alone never preempts. It takes a higher `PriorityTier` on a partition that shares the nodes, or a QOS whose `Preempt` list names the victim's. Exempt and grace times delay it, and suspended jobs keep their memory and GPUs.
steps:
  - do: Check that the type matches what you set up, and that the victim's mode is not OFF.
    run: scontrol show config | grep ^Preempt; scontrol show partition | grep -E 'PartitionName|PriorityTier|PreemptMode'; sacctmgr show qos format=name,preempt,preemptmode,gracetime
changes:
  - by: admin
    do: To preempt by partition, set these and give the urgent partition the higher `PriorityTier`.
    file: slurm.conf
    set: |
      PreemptType=preempt/partition_prio
      PreemptMode=REQUEUE
    apply: systemctl restart slurmctld
    risk: Running jobs in lower tiers will be killed and requeued.
    undo: Restore the old values and restart.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
