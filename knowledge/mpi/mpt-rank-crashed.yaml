title: A rank crashed on a bad memory access under HPE MPT
weight: ending
match:
  - "MPT ERROR: Rank {rank} received signal SIGSEGV"
  - "MPT ERROR: Rank {rank} received signal SIGBUS"
cause: MPT only reports the crash. A segmentation fault is usually a bad index or a small stack. A bus error can also mean that memory ran out, or that the executable was replaced while running.
steps:
  - do: In the `MPT:` traceback, read the first frame of your own code. Rebuild with `-g` and bounds checks if it has no line number.
changes:
  - by: user
    when: the code has large local arrays
    file: job script
    add: ulimit -s unlimited
    basis: suggested
sources: https://github.com/NGEET/fates/issues/368
examples: "MPT ERROR: Rank 12(g:12) received signal SIGBUS(7)."
