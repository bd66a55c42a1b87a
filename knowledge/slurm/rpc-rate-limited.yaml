title: The controller is throttling this user's requests
match:
  - Rate limit exceeded, please retry momentarily
  - phrase: RPC rate limited
    with_any: [slurm, sbatch, srun, salloc, squeue, sinfo, scontrol, sacct, Sleeping then trying again]
  - RPC rate limit exceeded by uid
  - phrase: Rate limit exceeded, please retry later
    with_any:
      - squeue
      - sbatch
      - srun
      - slurm
      - sinfo
cause: The site limits how many requests each user may send, and something of yours calls squeue, scontrol, sbatch or srun in a tight loop.
steps:
  - do: Look for `watch` loops, editor extensions and workflow managers.
    run: ps -fu $USER
changes:
  - by: user
    do: Poll at most once a minute, ask for all jobs in one call, and submit job arrays.
    basis: suggested
  - by: admin
    do: Raise `rl_bucket_size` and `rl_refill_rate` in `SlurmctldParameters` if ordinary work hits the limit.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_protocol_api.c
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/rate_limit.c
examples:
  - "squeue: RPC rate limited 3 time(s). Sleeping then trying again."
