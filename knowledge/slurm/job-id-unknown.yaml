title: The controller no longer knows that job
weight: broad
match:
  - "slurm_load_jobs error: Invalid job id specified"
  - "Kill job error on job id {job}: Invalid job id specified"
  - "squeue: error: Invalid job id"
  - "scancel: error: Invalid job id"
  - Invalid job id specified for job
  - no longer found and exit code not found
  - "Could not get job step info: Invalid job id specified"
  - "No active jobs match ALL job filters"
  - phrase: "Invalid job id specified"
    with_any: ["squeue", "scontrol", "scancel"]
symptoms:
  - scontrol show job no longer finds my job minutes after it ended
  - finished jobs drop out of squeue before my script reads their state
  - finished jobs vanish from squeue and scontrol after five minutes
  - scontrol show job no longer finds my completed job
  - "squeue rejects the old job ids when my workflow is restarted a day later"
cause: squeue and scontrol forget a job `MinJobAge` seconds (300 by default) after it ends. Otherwise the id is mistyped or belongs to another cluster.
steps:
  - do: Ask the accounting database instead.
    run: sacct -j {job} -o jobid,state,exitcode,end
changes:
  - by: user
    do: In scripts that poll, treat this error as "ended" and take the result from sacct. Capture ids with `sbatch --parsable`.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
  - https://github.com/SchedMD/slurm/blob/master/src/squeue/opts.c
examples: "slurm_load_jobs error: Invalid job id specified"
