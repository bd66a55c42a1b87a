title: The request is above the LSF queue's hard limit
match:
  - "Cannot exceed queue's hard limit"
cause: The limit named first is above the queue's maximum. `RUNLIMIT` is `-W`, in minutes or HH:MM; `MEMLIMIT` is `-M`, in the site's unit.
steps:
  - do: Read the queue's maximum limits.
    run: bqueues -l {queue}
changes:
  - by: user
    do: Lower `-W` or `-M`, or choose a queue with higher limits.
    basis: upstream
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/err.c
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man1/bsub.1
examples: 'RUNLIMIT: Cannot exceed queue''s hard limit(s). Job not submitted.'
