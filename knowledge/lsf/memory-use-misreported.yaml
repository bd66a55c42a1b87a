title: LSF's memory figure is far from what the program uses
symptoms:
  - LSF reports a max memory much lower than my program really uses
  - my LSF job goes over its memory limit and is never killed
  - memory usage in the LSF job report looks wrong
cause: LSF samples memory now and then, so it misses short peaks and short jobs. It may also miss memory-mapped files, data in /dev/shm, and processes that a container daemon or ssh started outside the job.
steps:
  - do: Measure the program inside the job, and compare `Maximum resident set size` with the report.
    run: /usr/bin/time -v {command}
  - do: See whether the site counts and enforces memory through cgroups. Without that, a job can pass `-M` unnoticed.
    run: grep -E 'CGROUP|RESOURCE_ENFORCE|MEMLIMIT' $LSF_ENVDIR/lsf.conf
changes:
  - by: user
    do: Size `-M` and `rusage[mem=]` by what you measured, including mapped data that must stay in memory.
    basis: suggested
sources: https://github.com/ncbi/fcs/issues/81
