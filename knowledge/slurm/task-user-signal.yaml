title: A warning signal ended the task because nothing handled it
weight: broad
match:
  - "srun: error: {node}: task {task}: User defined signal"
  - "srun: error: {node}: tasks {task}: User defined signal"
symptoms:
  - slurm job dies a few minutes before its time limit with --signal set
  - job is killed by USR1 or USR2 shortly before the walltime
cause: "`--signal`, `scancel --signal` or the site's preemption sent SIGUSR1 or SIGUSR2, which kill a program that has no handler. Workflow tools add `--signal` to get notice of the time limit."
steps:
  - do: If the job ended shortly before its limit, it simply ran out of time.
    run: sacct -j {job} -o jobid,state,elapsed,timelimit
changes:
  - by: user
    do: Ask for more `--time`, and catch the signal in the program to save its state. `--signal=B:USR1@120` signals only the batch shell.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sbatch.1
examples: "srun: error: cn04: task 0: User defined signal 1"
