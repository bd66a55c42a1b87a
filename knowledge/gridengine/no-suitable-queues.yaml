title: No Grid Engine queue can ever satisfy the request
match:
  - "no suitable queues"
cause: With verification on (`-w e`, the default for qrsh and DRMAA), Grid Engine refuses a job that no queue could run even when empty. Time, memory or slots exceed every limit, a required resource is missing, or the queue lacks the parallel environment.
steps:
  - do: Repeat the submission as a dry run, which prints each queue's reason.
    run: qsub -w v {options} {script}
  - do: Compare with the queue's `h_rt`, `h_vmem`, `slots` and `pe_list`. Memory requests count for each slot.
    run: qconf -sq {queue}
changes:
  - by: user
    do: Lower or add the request that the dry run names.
    basis: upstream
  - by: user
    when: the same job runs with plain qsub
    do: Add `-w n` to the options or DRMAA's native specification; the check ignores measured values such as free memory.
    basis: upstream
sources:
  - https://github.com/gridengine/gridengine/blob/master/www/howto/commonproblems.html
  - https://github.com/cgat-developers/cgat-core/issues/36
examples: 'Unable to run job: error: no suitable queues.'
