title: The job breaks an account or QOS limit
weight: broad
match:
  - Job violates accounting/QOS policy
  - job submit limit, user's size and/or time limits
  - "sbatch: error: {message...} sbatch: error: Batch job submission failed: Job violates accounting/QOS policy"
cause: A limit on your account or QOS refuses the job. The usual ones are too many queued jobs (each array task counts), too long a time, too many or too few CPUs or GPUs, and a used-up allocation. sbatch usually names the limit, or the site's own rule, on the line above.
steps:
  - do: Compare the request with the QOS limits.
    run: sacctmgr show qos format=name%20,maxwall,maxtres%30,mintres%20,maxtrespu%30,maxsubmitpu
  - do: Check your account's limits and count your queued jobs.
    run: sacctmgr show assoc user=$USER format=account%20,maxsubmit,maxwall,maxtres%30,grptresmins%30; squeue -u $USER -h -r | wc -l
changes:
  - by: user
    do: Bring `--time` and the job's size within the limits, queue fewer jobs at once, or use another `--qos` or `--account`.
    file: job script
    set: "#SBATCH --time={limit}"
    values: {limit: "no more than MaxWall, if time is the limit that was passed"}
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://slurm.schedmd.com/resource_limits.html
examples: "sbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)"
