title: The Grid Engine job ended with no error in its output
symptoms:
  - my SGE job disappears from qstat with no error message
  - Grid Engine job stops midway and the log just ends
  - SGE job finishes instantly and leaves empty output files
  - some SGE array tasks are killed at random
  - qsub job on SGE was killed overnight without a trace
cause: Grid Engine kills at `h_rt` and `h_vmem` without writing to the job's output. Otherwise the node ran out of memory, a quota filled, or the script failed at once in your home directory.
steps:
  - do: Status 137 is a kill; compare `ru_wallclock` and `maxvmem` with the request. A nonzero `failed` comes from Grid Engine. Without `-cwd`, the `.e` file is in your home directory.
    run: qacct -j {job} | grep -E 'hostname|failed|exit_status|ru_wallclock|maxvmem|category'
changes:
  - by: user
    do: Raise `-l h_rt` or `-l h_vmem`, whichever was reached. For an instant failure, submit with `-cwd -S /bin/bash` and load modules in the script.
    basis: suggested
sources: https://github.com/daimh/sge/blob/master/doc/man/man5/queue_conf.5
