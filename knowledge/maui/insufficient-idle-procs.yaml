title: The job is waiting for processors to become free
weight: warning
match:
  - "insufficient idle procs"
  - "insufficient idle nodes available"
symptoms:
  - Maui says too few idle processors although pbsnodes shows free nodes
cause: The job is valid, but too few processors are idle now. Nodes that look free may be reserved for a job of higher priority.
steps:
  - do: See the estimated start.
    run: showstart {job}
  - do: See how many processors are free at once, and for how long.
    run: showbf
changes:
  - by: user
    do: Wait, or ask for a size and `walltime` that fit the window shown by `showbf`, so that the job can backfill.
    basis: upstream
sources:
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/8.2backfill.rst
  - https://github.com/jbarber/maui/blob/master/src/server/UserI.c
examples: 'job cannot run in partition DEFAULT (insufficient idle procs available: 12 < 64)'
