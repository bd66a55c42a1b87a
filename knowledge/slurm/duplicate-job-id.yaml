title: A node was sent a job that it already has
match:
  - phrase: Duplicate jobid
    with_any:
      - Reason
      - nodes
      - slurm
  - phrase: Duplicate job id
    with_any:
      - slurm
      - slurmd
      - slurmctld
      - srun
      - sbatch
      - JobId
  - already running, do not launch second copy
symptoms:
  - slurm node drains with a duplicate job id after a requeue
  - requeued job lands on the same node and drains it
cause: A requeued job returned before its earlier run was cleaned up there, or the controller lost its state and is reusing ids.
steps:
  - by: admin
    do: On the node, look for leftovers of that job.
    run: scontrol listpids; ps -ef | grep '[s]lurmstepd'
changes:
  - by: admin
    do: When the old step has gone, restart slurmd and resume the node. After a lost state directory, set `FirstJobId` above the highest id used.
    apply: scontrol update NodeName={node} State=RESUME
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/agent.c
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmd/req.c
examples:
  - "error: Duplicate jobid on nodes cn04, set to state DRAIN"
