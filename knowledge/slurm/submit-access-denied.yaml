title: Slurm does not let you submit this job from here
weight: broad
match:
  - "Batch job submission failed: Access/permission denied"
  - "Unable to allocate resources: Access/permission denied"
  - "Job submit/allocate failed: Access/permission denied"
  - "slurm_submit_batch_job error: Access/permission"
gives_way_to: [slurm/submit-filter-rejected]
cause: The partition takes jobs only from certain hosts (`AllocNodes`) or only from root, a site filter refused you, or the job uses an option reserved for administrators, such as `--reboot` or `--priority`.
steps:
  - do: Check `AllocNodes`, `RootOnly` and `AllowGroups`, and read any site message above the error.
    run: scontrol show partition {partition}
changes:
  - by: user
    do: Submit from a login node and without privileged options. If it persists, send the administrators the command, host and time.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "sbatch: error: Batch job submission failed: Access/permission denied"
