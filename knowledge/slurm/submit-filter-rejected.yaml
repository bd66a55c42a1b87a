title: The site's submit filter rejected the job
match:
  - "Batch job submission failed: Unspecified error"
  - "Unable to allocate resources: Unspecified error"
  - "Job submit/allocate failed: Unspecified error"
  - "allocation failure: Unspecified error"
  - cli_filter plugin terminated with error
  - "slurm_submit_batch_job error (-1): Unspecified error"
  - phrase: "sbatch: error: {message...} sbatch: error: Batch job submission failed: Access/permission denied"
    unless: ["Access/permission denied sbatch: error: Batch job submission failed"]
  - phrase: "srun: error: {message...} srun: error: Unable to allocate resources: Access/permission denied"
    unless: ["Access/permission denied srun: error: Unable to allocate resources"]
  - phrase: "salloc: error: {message...} salloc: error: Job submit/allocate failed: Access/permission denied"
    unless: ["Access/permission denied salloc: error: Job submit/allocate failed"]
  - phrase: Job request does not match any supported policy
    with_any: [sbatch, srun, salloc]
  - phrase: Reached jobs per hour limit
    with_any: [sbatch, srun, salloc]
  - "sbatch: error: {message...} sbatch: error: Batch job submission failed: Unspecified error"
  - "srun: error: {message...} srun: error: Unable to allocate resources: Unspecified error"
  - "salloc: error: {message...} salloc: error: Job submit/allocate failed: Unspecified error"
gives_way_to:
  - munge/*
  - slurm/account-required
  - slurm/gpu-request-required
  - slurm/invalid-account
  - slurm/invalid-partition
  - slurm/invalid-qos
  - slurm/invalid-time-limit
  - slurm/job-submit-lua-broken
  - slurm/no-default-partition
  - slurm/protocol-version
cause: A local policy, enforced by the site's `job_submit` or `cli_filter` plugin, refused the request. Its reason, in the site's own words, is on the lines just above; most demand an account, time, QOS, constraint or GPU request that suits the partition.
steps:
  - do: Do what that message asks, and retry without queueing anything. The rule is in the site's documentation, not Slurm's.
    run: sbatch --test-only {script}
  - by: admin
    do: If no reason is printed, look for the filter's message or a Lua error in the controller's log. The rules are usually in `job_submit.lua`, beside slurm.conf.
    run: grep -iE 'job_submit|lua' /var/log/slurm/slurmctld.log | tail
changes:
  - by: user
    do: Add or correct what the message names (`--account`, `--time`, `--partition`, `--qos`, `--gres`), starting from the site's example script. If a workflow tool writes the script, change its settings.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/job_submit/lua/job_submit_lua.c
  - https://github.com/swaruplab/operon/issues/8
examples:
  - "sbatch: error: Batch job submission failed: Unspecified error"
  - "sbatch: error: The long partition takes whole nodes only.\nsbatch: error: Batch job submission failed: Unspecified error"
  - "sbatch: error: Project p12 has ended.\nsbatch: error: Batch job submission failed: Access/permission denied"
