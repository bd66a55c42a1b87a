title: The job may not execute a file
weight: broad
match:
  - "slurm_script: line {line}: ./{file}: Permission denied"
  - "can't execve(2): {program}: Permission denied"
cause: The file lacks its execute bit, which copies and downloads often drop, or lies on a `noexec` file system. If the line redirects output to it, the directory is not writable.
steps:
  - do: Look for `x` in the mode and for `noexec` in the mount options.
    run: ls -l {file}; findmnt -T {file}
changes:
  - by: user
    do: Make it executable, or move it to a file system that allows programs.
    apply: chmod u+x {file}
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/bminor/glibc/blob/master/sysdeps/gnu/errlist.h
  - https://github.com/hpc/charliecloud/blob/master/doc/faq.rst
examples:
  - "/var/spool/slurmd/job00412/slurm_script: line 9: ./run.sh: Permission denied"
  - "ch-run[4410]: error: can't execve(2): /bin/true: Permission denied"
