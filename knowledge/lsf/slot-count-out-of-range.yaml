title: The slot count is outside what the queue or user may have
match:
  - "Too many processors requested"
  - "Too few processors requested"
  - "Too many tasks requested. Job not submitted"
  - "Queue does not have enough per-user job slots"
  - "User or one of user's groups does not have enough job slots"
  - "Job no longer satisfies queue PROCLIMIT configuration"
  - "Queue does not have enough per-host job slots"
  - "Queue does not have enough per-processor job slots"
cause: '`-n` is outside the queue''s `TASKLIMIT` (`PROCLIMIT` before 9.1.3), or above your own slot limit or the slots of the queue''s hosts.'
steps:
  - do: Read the queue's limit and yours.
    run: bqueues -l {queue}; busers
changes:
  - by: user
    do: Ask for a count within the range, or use a queue for parallel jobs.
    file: job script
    set: "#BSUB -n {slots}"
    basis: upstream
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/err.c
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man5/lsb.queues.5
examples: Too many tasks requested. Job not submitted.
