title: The job's min_walltime and max_walltime do not fit together
match:
  - Cannot have "max_walltime" without "min_walltime"
  - '"min_walltime" can not be greater than "max_walltime"'
  - '"min_walltime" and "max_walltime" are not valid resources for a'
  - soft_walltime is not supported with Shrink to Fit jobs
cause: These two make a job whose run time the scheduler chooses. It needs `min_walltime`, no larger than `max_walltime`, and cannot be an array or a reservation or have `soft_walltime`.
steps:
  - do: See what the script asks for.
    run: grep walltime {script}
changes:
  - by: user
    do: For an ordinary time limit, use `walltime` alone.
    file: job script
    set: "#PBS -l walltime={time}"
    basis: suggested
sources: https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/pbs_messages.c
examples: 'qsub: Cannot have "max_walltime" without "min_walltime"'
