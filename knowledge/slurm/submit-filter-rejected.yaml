title: The site's submit filter rejected the job
weight: broad
match:
  - "Batch job submission failed: Unspecified error"
  - "Unable to allocate resources: Unspecified error"
  - "Job submit/allocate failed: Unspecified error"
  - "allocation failure: Unspecified error"
  - cli_filter plugin terminated with error
  - "slurm_submit_batch_job error (-1): Unspecified error"
  - phrase: Job request does not match any supported policy
    with_any: [sbatch, srun, salloc]
cause: A local rule (a `job_submit` or `cli_filter` plugin) refused the request. Its reason, if it gives one, is on the lines just above; most demand an account, time, QOS, constraint or GPU request that suits the partition.
steps:
  - do: Read the lines before this one, and retry without queueing anything.
    run: sbatch --test-only {script}
  - by: admin
    do: If no reason is printed, look for the filter's message or a Lua error in the controller's log.
    run: grep -iE 'job_submit|lua' /var/log/slurm/slurmctld.log | tail
changes:
  - by: user
    do: Add or correct what the message names (`--account`, `--time`, `--partition`, `--qos`, `--gres`), starting from the site's example script.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://github.com/swaruplab/operon/issues/8
examples: "sbatch: error: Batch job submission failed: Unspecified error"
