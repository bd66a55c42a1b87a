title: The LSF job stays pending
symptoms:
  - my LSF job has been in PEND for hours
  - bsub accepts the job but it never starts
  - bjobs shows pending although bhosts lists free hosts
  - only a few of my LSF jobs run while the rest wait
  - interactive bsub -Is hangs waiting for dispatch
  - bjobs has shown PEND for my job since this morning
cause: "Likeliest first: the slots or memory are in use; the memory request is in the wrong unit or counted for each slot; you are at a slot limit; no host matches `-R` or has `-n` cores; or a dependency or closed queue holds it."
steps:
  - do: Read the pending reasons and paste them here.
    run: bjobs -p -l {job}
  - do: Compare with your limits, the queue's state and the hosts' sizes.
    run: busers; bqueues; lshosts
changes:
  - by: user
    do: Correct the request with `bmod`. Check `LSF_UNIT_FOR_LIMITS` in lsf.conf before trusting a bare memory figure; a shorter `-W` helps where the queue backfills.
    basis: suggested
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man1/bjobs.1
  - https://github.com/hoffmangroup/segway/issues/2
