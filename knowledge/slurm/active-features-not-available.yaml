title: A node's active features must be among its available ones
match: Active features not subset of available features
cause: '`scontrol update` set an `ActiveFeatures` name that `AvailableFeatures` lacks, or removed an available one that is still active.'
changes:
  - by: admin
    do: Set both in one command, and put the list in the node's `Features` in slurm.conf so that it lasts.
    apply: scontrol update NodeName={node} AvailableFeatures={features} ActiveFeatures={features}
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "slurm_update error: Active features not subset of available features"
