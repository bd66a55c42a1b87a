title: srun or salloc is waiting in the queue
role: harmless
match:
  - phrase: job {job} queued and waiting for resources
    unless: [has been allocated resources, Granted job allocation]
symptoms:
  - srun sits queued waiting for resources and gives no shell
  - salloc takes forever to grant an interactive allocation
  - interactive slurm session has been waiting in the queue for ages
cause: Interactive jobs queue like any other, and the command blocks until the job starts.
steps:
  - do: From another terminal, see the reason and the estimated start. Anything but Priority or Resources may need action.
    run: squeue --start -j {job}
changes:
  - by: user
    do: Ask for less time, memory or GPUs, or use an interactive or debug partition.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/srun/allocate.c
examples: "srun: job 6107 queued and waiting for resources"
