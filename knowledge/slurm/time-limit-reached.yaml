title: The job reached its time limit
match:
  - JOB {job} ON {node} CANCELLED AT {time} DUE TO TIME LIMIT
  - phrase: DUE TO TIME LIMIT
    with_any: [CANCELLED, slurmstepd, slurm]
  - has exceeded its time limit and its allocation has been revoked
  - Time limit exhausted for JobId={job}
  - JobState=TIMEOUT
  - phrase: "TIMEOUT 0:0"
    with_any: [sacct, ExitCode]
  - "State: TIMEOUT (exit code"
  - "SLURM status is: 'TIMEOUT'"
  - "has not produced any output (state: TIMEOUT)"
  - "Job not requeued because: timed-out"
  - Job killed due hitting max wall clock limit
symptoms:
  - slurm job ends with state TIMEOUT
  - my slurm job is always killed after exactly the same amount of time
  - slurm cancels my job at the walltime before it finishes
  - sbatch job ran out of time and I lost the results
  - interactive srun session closes when its time limit is up
cause: Slurm stopped the job when its wall time ran out. Without `--time` a job gets the partition's default, which can be short. `--time=24:00` means 24 minutes, and a workflow tool sets the limit for each step in its own settings.
steps:
  - do: See the limit. If the output stopped long before the end, or `TotalCPU` is tiny, the job hung and more time will not help.
    run: sacct -j {job} -o jobid,state,timelimit,elapsed,totalcpu
changes:
  - by: user
    file: job script
    set: "#SBATCH --time={limit}"
    values: {limit: "longer, as D-HH:MM:SS, within the maximum that sinfo shows"}
    basis: reproduced
    tested_on: Slurm 24.11
  - by: user
    when: it cannot fit in the maximum
    do: Write checkpoints and restart from them. `--signal=USR1@300` warns the tasks five minutes before the end.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/req.c
  - https://slurm.schedmd.com/sbatch.html
examples: "slurmstepd: error: *** JOB 5122 ON cn04 CANCELLED AT 2025-03-01T04:00:12 DUE TO TIME LIMIT ***"
