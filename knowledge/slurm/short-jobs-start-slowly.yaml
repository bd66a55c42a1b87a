title: Jobs start after a delay although nodes are free
symptoms:
  - slurm waits thirty seconds to a minute before starting each job
  - nodes sit idle between short slurm jobs and throughput is poor
  - thousands of tiny sbatch jobs spend longer in scheduling overhead than computing
  - trivial slurm job has a long start latency on an empty cluster
  - slurm launches only a hundred array tasks per scheduling cycle
  - slurm jobs of a few seconds each take a minute to get going
  - slurm cluster is mostly idle while working through array tasks lasting seconds
cause: The quick scheduling pass looks at 100 jobs (`default_queue_depth`); the rest wait for backfill (30 seconds) or the full pass (60). `defer`, `CompleteWait` and a slow prolog or epilog add to that.
steps:
  - do: Look for those settings, and for long cycles.
    run: scontrol show config | grep -E 'SchedulerParam|CompleteWait|^Prolog|^Epilog'; sdiag | grep -i cycle
changes:
  - by: user
    do: Bundle the work so that each job runs for ten minutes or more. In Snakemake, use job groups.
    basis: suggested
  - by: admin
    do: Shorten the prolog and epilog. If the controller has capacity to spare, drop `defer`, raise `default_queue_depth` and lower `sched_interval` in `SchedulerParameters`.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
