title: The job has no valid workload key
match:
  - Invalid wckey specification
  - "Job didn't specify wckey and user {uid} has no default"
  - "doesn't have a default wckey"
cause: The cluster enforces workload characterization keys, and the job's key is missing or not assigned to you.
steps:
  - do: List your keys.
    run: sacctmgr show wckey user=$USER
changes:
  - by: user
    do: Use a listed key, or ask the administrators for one.
    file: job script
    set: "#SBATCH --wckey={key}"
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "sbatch: error: Batch job submission failed: Invalid wckey specification"
