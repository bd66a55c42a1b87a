title: Your Unix groups may not use this partition
match:
  - User's group not permitted to use this partition
  - not in group permitted to use this partition
symptoms:
  - added user to the unix group but slurm still refuses the partition
cause: The partition has `AllowGroups`, and the controller finds you in none of them. It caches membership, so a recent addition may not count yet.
steps:
  - do: Compare `AllowGroups` with your groups.
    run: scontrol show partition {partition}; id
changes:
  - by: user
    do: Choose an open partition with `--partition`, or ask to be added to the group.
    basis: suggested
  - by: admin
    when: the user is in the group already
    do: Check that `id` shows the group on the controller too, then refresh the cache.
    apply: scontrol reconfigure
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "sbatch: error: Batch job submission failed: User's group not permitted to use this partition"
