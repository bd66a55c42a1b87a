title: An idle node shows little free memory
symptoms:
  - free shows almost no free memory on an idle node, all in buff/cache
  - RAM stays used after the job ended although no process holds it
  - page cache fills the node's memory and is not released
  - FreeMem is low on nodes that run no jobs
cause: Linux keeps file data in otherwise unused memory and gives it back on demand, which is harmless. Files left in `/dev/shm` or a tmpfs `/tmp`, and reserved huge pages, are not given back.
steps:
  - do: A large `MemAvailable` means that all is well. Otherwise see which of the others holds the memory.
    run: grep -E 'MemAvailable|Shmem:|SUnreclaim|HugePages_Total' /proc/meminfo
changes:
  - by: admin
    when: "`Shmem` is large"
    do: Remove what ended jobs left in `/dev/shm` and `/tmp`, and give each job private ones (Slurm's `job_container/tmpfs`).
    basis: suggested
sources: https://github.com/mkerrisk/man-pages/blob/master/man5/proc.5
