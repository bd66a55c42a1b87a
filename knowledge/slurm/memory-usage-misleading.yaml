title: Slurm's memory figure differs from what the program uses
symptoms:
  - MaxRSS in sacct is far higher than top shows for my program
  - seff memory efficiency is always 100 percent whatever I request
  - slurm counts page cache as memory used by io heavy jobs
  - slurm reports more memory used than the node has for forked workers
  - reported MaxRSS jumped after switching to cgroup v2 accounting
  - seff claims a simple copy or rsync job used all its memory
cause: "`jobacct_gather/cgroup` can count file cache, which grows to fill the request. `jobacct_gather/linux` counts shared pages once for each process. MaxRSS is also the largest task's figure, not the job's total, and sampling misses short peaks."
steps:
  - do: See how it is gathered. For a single process, compare with `/usr/bin/time -v`.
    run: scontrol show config | grep JobAcctGather
changes:
  - by: admin
    do: In `JobAcctGatherParams`, set `UsePss` for the linux plugin, or `no_file_cache` with cgroup v2 in releases that have it.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
