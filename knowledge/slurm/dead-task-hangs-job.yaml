title: One task dies and the rest of the job hangs
symptoms:
  - slurm job keeps running but does nothing after one worker process was killed
  - one mpi task crashed and the slurm job hangs until its time limit
cause: Unless the site sets `KillOnBadExit`, srun leaves the other tasks running when one dies, and they wait for it.
changes:
  - by: user
    do: End the step at the first failed task, then mend that task's error.
    apply: srun --kill-on-bad-exit=1 {program}
    basis: upstream
sources: https://slurm.schedmd.com/srun.html
