title: slurmrestd may not isolate itself in this container
match:
  - Unable to unshare System V namespace
  - Unable to unshare file descriptors
cause: slurmrestd calls `unshare()` at start, which default container profiles forbid.
changes:
  - by: admin
    do: Let the container provide that isolation, and tell slurmrestd to skip only those two calls.
    file: the container's environment
    set: SLURMRESTD_SECURITY=disable_unshare_sysv,disable_unshare_files
    risk: slurmrestd then shares System V IPC with the container's other processes, so run nothing else in it.
    undo: Unset the variable.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/slurm-24-05-1-1/src/slurmrestd/slurmrestd.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man8/slurmrestd.8
examples:
  - "slurmrestd: fatal: Unable to unshare System V namespace: Operation not permitted"
