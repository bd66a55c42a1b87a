title: Files in a job's /tmp are invisible outside it, or gone afterwards
symptoms:
  - files my slurm job wrote to /tmp are gone when it ends
  - slurm job cannot see what I put in /tmp on the login node
  - /tmp looks different inside the slurm job than over ssh
  - next slurm job does not find data left in node local scratch
  - dependent slurm job cannot see the file another one wrote to /tmp
cause: Each node has its own /tmp. Many sites also give each job a private /tmp and /dev/shm (`job_container/tmpfs`, now `namespace/tmpfs`), or empty it in an epilog.
steps:
  - do: A source path that holds the job id means a private directory.
    run: srun findmnt /tmp
changes:
  - by: user
    do: Keep whatever other jobs or hosts need on shared storage. Copy inputs in at the start of the script (`sbcast` reaches every node), and results out before it ends.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/html/namespace.shtml
