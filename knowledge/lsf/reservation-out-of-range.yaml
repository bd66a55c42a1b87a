title: The rusage request is outside the queue's range
match:
  - "outside the range set by RESRSV_LIMIT"
  - "Cannot exceed queue's resource reservation"
cause: The queue bounds what a job may reserve. Large-memory queues often have a minimum, so too small a request fails as well.
steps:
  - do: Read `RESRSV_LIMIT` and `RES_REQ`.
    run: bqueues -l {queue}
changes:
  - by: user
    do: Reserve an amount within the range, or use another queue.
    file: job script
    set: '#BSUB -R "rusage[mem={amount}]"'
    basis: suggested
sources:
  - https://github.com/bcbio/bcbio-nextgen/issues/2803
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/err.c
examples: Cannot exceed queue's resource reservation. Job not submitted.
