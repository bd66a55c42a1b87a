title: The job has no MCS label that its user may use
match:
  - No valid mcs_label found
  - "job: Invalid mcs-label"
  - Invalid mcs_label specified
cause: The cluster keeps groups of users apart with `MCSPlugin`. The label from `--mcs-label` is not yours, or with `mcs/group` you are in none of the groups in `MCSParameters`.
steps:
  - do: Compare the settings with your groups.
    run: scontrol show config | grep ^MCS; id
changes:
  - by: user
    do: Drop `--mcs-label`, or give your own group, account or user name, as the plugin requires. If no listed group is yours, ask to be added to one.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/slurmctld/job_mgr.c
examples: "error: Failed to create job: No valid mcs_label found"
