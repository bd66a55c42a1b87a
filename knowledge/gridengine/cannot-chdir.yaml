title: The job's working directory is missing on the node
match:
  - "error: can't chdir to {path}: No such file or directory"
  - "error: can't chdir to {path}: Permission denied"
  - phrase: "changing into working directory"
    with_any: [failed on host, exit_status, qacct, shepherd]
  - "qrsh_starter: cannot change to directory"
symptoms:
  - SGE jobs with -cwd fail on nodes lacking that directory
cause: The directory from `-cwd` or `-wd`, or your home, is not mounted on the node, was removed, or cannot be entered. The job waits in state Eqw.
steps:
  - do: See whether the path is on a shared file system. Local disks of the login node, such as /tmp, are not.
    run: df {path}
changes:
  - by: user
    do: Resubmit from a shared directory. If a mount was missing and is back, clear the error instead.
    apply: qmod -cj {job}
    basis: suggested
sources:
  - https://github.com/daimh/sge/blob/master/source/daemons/shepherd/builtin_starter.c
  - https://github.com/daimh/sge/blob/master/doc/man/man5/sge_status.5
examples: 'error reason 1: 03/04/2024 10:00:01 [1001:4412]: error: can''t chdir to /data/alice/run: No such file or directory'
