title: The job was cancelled from outside
weight: ending
match:
  - phrase: JOB {job} ON {node} CANCELLED AT
    unless: [DUE TO TIME LIMIT, DUE TO PREEMPTION, DUE TO NODE FAILURE, DUE TO JOB REQUEUE, DUE TO JOB NOT ENDING, DUE TO TASK FAILURE]
  - phrase: CANCELLED by {uid}
    with_any: [sacct, ExitCode]
symptoms:
  - my slurm job shows CANCELLED but I did not cancel it
  - sacct says the job was cancelled by 0
  - something keeps cancelling my running slurm jobs
  - my sbatch job was terminated by someone else's scancel
  - slurm jobs get cancelled when the workflow manager exits
cause: Something ran `scancel` on it. That may be you, an administrator, a site watchdog, or a workflow tool clearing up after another failure or scaling down.
steps:
  - do: The state reads "CANCELLED by UID"; `id UID` names the user, and 0 is root or a site script.
    run: sacct -X -j {job} -o jobid,state%30,elapsed,timelimit
changes:
  - by: user
    do: If the uid is yours, look for the first error in the log of the tool that submitted the job. Otherwise ask the administrators why, with the job id.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/slurm-20-11-9-1/src/slurmd/slurmstepd/req.c
examples: "slurmstepd: error: *** JOB 5126 ON cn04 CANCELLED AT 2025-03-01T04:00:12 ***"
