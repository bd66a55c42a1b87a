title: The workflow tool reports only that its Slurm job failed
role: fallback
match:
  - failed, SLURM status is
  - "has not produced any output (state:"
  - No output/error stream produced
  - submitit.core.utils.UncompletedJobError
cause: The tool saw the job end without a result. The reason is in that job's own log, whose path it prints, or in Slurm's records.
steps:
  - do: Paste the end of that log. If there is no log, its directory is not writable from the node. The state tells memory and time limits apart.
    run: sacct -j {job} -o jobid,state,exitcode,elapsed,maxrss,nodelist
sources: https://github.com/facebookincubator/submitit/blob/main/submitit/core/core.py
examples: "submitit.core.utils.UncompletedJobError: Job 7200 (task: 0) with path /home/alice/logs/7200_0_result.pkl"
