title: One task dies and the rest of the job hangs
symptoms:
  - slurm job keeps running but does nothing after one worker process was killed
  - one mpi task crashed and the slurm job hangs until its time limit
  - slurm job stops producing output midway but stays in running state
  - srun keeps waiting after one of its tasks died
  - worker ran out of memory and the slurm job froze instead of failing
  - sbatch job stalls after several hours with idle cpus
  - one rank segfaulted but slurm kept the job going for hours
cause: Unless the site sets `KillOnBadExit`, srun leaves the other tasks running when one dies, and they wait for it.
changes:
  - by: user
    do: End the step at the first failed task, then mend that task's error.
    apply: srun --kill-on-bad-exit=1 {program}
    basis: upstream
sources: https://slurm.schedmd.com/srun.html
