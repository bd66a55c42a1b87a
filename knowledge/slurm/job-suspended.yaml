title: Jobs are suspended and resumed in turn
symptoms:
  - my slurm job went into S suspended state by itself
  - slurm jobs alternate between running and suspended every 30 seconds
  - squeue shows SUSPENDED and the job makes no progress
  - slurm paused my job when a higher priority job arrived
  - oversubscribed slurm jobs take turns instead of running together
cause: Gang scheduling time-slices jobs that share CPUs, or a job from a higher tier has suspended yours. It stays in memory and resumes by itself, unless an administrator suspended it.
steps:
  - do: Look for GANG or SUSPEND, and for `OverSubscribe=FORCE` on the partition.
    run: scontrol show config | grep -E 'PreemptMode|SchedulerTimeSlice'; scontrol show partition {partition}
changes:
  - by: user
    do: Wait, or use a partition whose `PreemptMode` is OFF.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
