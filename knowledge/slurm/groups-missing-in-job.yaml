title: A job lacks some of the user's Unix groups
symptoms:
  - secondary groups are missing inside slurm jobs but present over ssh
  - id under srun shows only my primary group
  - newly added group membership is not seen by sbatch jobs
  - slurm job cannot read the project directory that my login shell can
  - added to a group, login node works but slurm jobs get permission denied
cause: The controller looks up a job's groups and sends them to the nodes. It may not know the group, or still has the old list, cached for `GroupUpdateTime` (ten minutes) on top of SSSD's own cache.
steps:
  - do: Compare the two lists.
    run: id; srun id
changes:
  - by: admin
    do: Make `id` give the full list on the controller, clear the caches there, and have the job submitted again.
    apply: ["sss_cache -u {user}", scontrol reconfigure]
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
