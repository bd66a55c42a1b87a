title: The job was preempted
match:
  - JOB {job} ON {node} CANCELLED AT {time} DUE TO PREEMPTION
  - phrase: DUE TO PREEMPTION
    with_any: [CANCELLED AT, slurmstepd]
  - JobState=PREEMPTED
  - "SLURM status is: 'PREEMPTED'"
symptoms:
  - slurm job state is PREEMPTED
  - my jobs on the slurm scavenger partition get killed when other people submit
  - slurm stopped my running job to make room for a higher priority one
  - low priority slurm jobs keep being preempted before they finish
  - jobs in the preemptible qos are cancelled at random times
cause: It ran in a preemptable partition or QOS, and a higher-priority job claimed its resources. The program did nothing wrong.
steps:
  - do: See each partition's `PreemptMode`. REQUEUE restarts the script from the top; CANCEL ends it.
    run: scontrol show partition | grep -E 'PartitionName|PreemptMode'
changes:
  - by: user
    do: Use a partition or QOS that is not preempted, or write checkpoints and allow restarts.
    file: job script
    set: |
      #SBATCH --requeue
      #SBATCH --open-mode=append
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/req.c
  - https://slurm.schedmd.com/sbatch.html
examples: "slurmstepd: error: *** JOB 5123 ON cn04 CANCELLED AT 2025-03-01T04:00:12 DUE TO PREEMPTION ***"
