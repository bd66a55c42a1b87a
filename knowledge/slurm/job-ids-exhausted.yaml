title: No free job id is left between FirstJobId and MaxJobId
match: We have exhausted our supply of valid job id values
cause: Ids wrap round at `MaxJobId`, and every one in the range belongs to a job that the controller still holds.
steps:
  - do: The range should be far larger than `MaxJobCount`.
    run: scontrol show config | grep -E 'JobId|MaxJobCount'
changes:
  - by: admin
    do: Raise `MaxJobId` or lower `FirstJobId` in slurm.conf, and restart slurmctld.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/slurmctld/job_mgr.c
examples: "error: We have exhausted our supply of valid job id values. FirstJobId=1 MaxJobId=9999"
