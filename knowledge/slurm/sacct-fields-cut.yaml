title: squeue or sacct cuts off long values
symptoms:
  - squeue truncates my job names to eight characters
  - sacct output is cut off with a plus sign
  - partition and user names are chopped in squeue columns
  - my script cannot parse truncated sacct state values
cause: The default columns have fixed widths. The stored values are whole.
changes:
  - by: user
    do: Widen them, as in `squeue -o '%.18i %.40j %.10T %R'` or `sacct -o jobid%20,jobname%40,state%20`. In scripts use `sacct -n -P`, which cuts nothing.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sacct.1
