title: Nodes sit idle while small jobs wait behind a large one
symptoms:
  - slurm backfill does not start small jobs although nodes are idle
  - one big pending job blocks the whole slurm queue
  - short slurm jobs never fill the gaps while a large job waits
  - cluster utilisation is low despite a long slurm queue
  - one user's thousands of pending jobs hold up everyone else in slurm
  - large multi node slurm job starves while small jobs keep overtaking it
  - wide job's estimated start slips daily as small jobs stream past
  - nodes idle all day behind a huge job at the top of the slurm queue
cause: Backfill starts a lower-priority job only if its time limit ends before the nodes are needed. When jobs all carry the partition's maximum time, nothing fits. Large jobs starve when `bf_window` (one day) is shorter than the longest time limit, since no nodes are set aside for them.
steps:
  - do: Check the scheduler, and how deep backfill gets into the queue.
    run: scontrol show config | grep ^Scheduler; sdiag | grep -A15 Backfilling
changes:
  - by: user
    do: Ask for a realistic `--time`.
    basis: upstream
  - by: admin
    do: Use `SchedulerType=sched/backfill` and a short `DefaultTime` on partitions. In `SchedulerParameters`, add `bf_continue` and a `bf_window` as long as the longest time limit, in minutes.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/troubleshoot.shtml
  - https://github.com/SchedMD/slurm/blob/master/doc/html/sched_config.shtml
