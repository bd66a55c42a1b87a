title: The work is done but the job keeps running
symptoms:
  - my program finished but the slurm job stays running
  - results are written yet sbatch job never exits until timeout
  - srun does not return after the command has completed
  - slurm job hangs at the very end after the last output
  - script is done but the allocation is not released
  - slurm still lists the job as running after it wrote its final results
cause: Something in the job is still alive. Usually a bare `wait` also waits for a monitor or server started with `&`, a leftover child holds the step's output open, a worker pool was never shut down, or one rank has not exited.
steps:
  - do: See what is left. State `D` is a process still flushing to, or stuck on, a file system.
    run: srun --jobid={job} --overlap -N1 -n1 ps -u $USER --forest -o pid,stat,etime,args
changes:
  - by: user
    do: Wait only for the real work (`prog & pid=$!; wait $pid`), stop helpers before the script ends, and close pools and Dask or Ray clusters in the program.
    basis: suggested
  - by: user
    when: some tasks exit and others linger
    do: Add `--wait=60` to `srun`. It ends the remaining tasks a minute after the first exits, so use it only if all should finish together.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/srun.1
