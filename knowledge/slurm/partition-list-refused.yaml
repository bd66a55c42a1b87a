title: Your association does not allow a list of partitions
match: Multiple partition job request not supported when a partition is set in the association
cause: Your account's associations are tied to single partitions, so a job can name only one.
changes:
  - by: user
    do: Give one name to `--partition`.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "sbatch: error: Batch job submission failed: Multiple partition job request not supported when a partition is set in the association"
