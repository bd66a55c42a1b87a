title: A node failed under the job
match:
  - DUE TO NODE FAILURE
  - "srun: error: Node failure on {node}"
  - "salloc: error: Node failure on {node}"
  - JobState=NODE_FAIL
  - "State: NODE_FAIL"
  - "SLURM status is: 'NODE_FAIL'"
  - phrase: NODE_FAIL
    with_any: [sacct, ExitCode, slurm]
  - Job killed due node failure
symptoms:
  - slurm job ended with state NODE_FAIL
  - my slurm job was lost when its compute node crashed
  - multi node slurm job is killed because one node went down
  - sacct shows node failure for jobs that were running fine
  - slurm terminated my job when a node stopped responding
cause: One of the job's nodes stopped answering the controller or was set down. It crashed, rebooted, ran out of memory, lost its network or, in a cloud, was reclaimed. The node in the CANCELLED line is only the job's first.
steps:
  - do: List the job's nodes and see which is down.
    run: sacct -D -X -j {job} -o jobid,state,end,nodelist%40; sinfo -R
  - by: admin
    do: Find the failed node in slurmctld.log, then read the end of its previous boot.
    run: journalctl -b -1 -e
changes:
  - by: user
    do: Resubmit (`--requeue` does so by itself) and send the administrators the job id. If it follows your job from node to node, check its memory use.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/req.c
  - https://slurm.schedmd.com/sbatch.html
examples: "slurmstepd: error: *** JOB 5124 ON cn04 CANCELLED AT 2025-03-01T04:00:12 DUE TO NODE FAILURE, SEE SLURMCTLD LOG FOR DETAILS ***"
