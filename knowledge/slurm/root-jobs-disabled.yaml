title: root may not run jobs in this partition
match: SUBMIT_JOB for user root disabled
cause: "`DisableRootJobs=YES` is set for the cluster or the partition. The submitter sees only an invalid user id."
steps:
  - do: Look for `DisableRootJobs`.
    run: scontrol show partition
changes:
  - by: user
    do: Submit from an ordinary account, without sudo.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/job_mgr.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
examples: "error: _part_access_check: Security violation, SUBMIT_JOB for user root disabled"
