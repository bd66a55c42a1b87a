title: Preemption settings contradict each other
match:
  - PreemptType and PreemptMode values incompatible
  - PreemptMode=SUSPEND requires GANG too
  - PreemptMode=GANG is a cluster-wide option
  - QOS Preemption loop detected
cause: "`PreemptType` and the cluster-wide `PreemptMode` must be on or off together, `SUSPEND` needs `GANG`, and two QOS may not preempt each other."
changes:
  - by: admin
    do: Set a valid pair; `SUSPEND,GANG` is the form for suspending. Turn it off for single partitions with their own `PreemptMode=OFF`.
    file: slurm.conf
    set: |
      PreemptType=preempt/partition_prio
      PreemptMode=REQUEUE
    apply: systemctl restart slurmctld
    risk: Jobs in lower-tier partitions will be killed and requeued.
    undo: Remove both settings and restart slurmctld.
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/read_config.c
examples:
  - "slurmctld: error: PreemptType and PreemptMode values incompatible"
