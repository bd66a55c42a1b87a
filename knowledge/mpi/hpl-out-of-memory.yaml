title: HPL's matrix does not fit in memory
match: Memory allocation failed for A, x and b
cause: The matrix takes 8 times N squared bytes, shared among the ranks, and a rank could not get its part.
changes:
  - by: user
    do: Lower `Ns` in HPL.dat so that the matrix takes about 80% of the job's memory, and request the nodes' whole memory.
    basis: suggested
sources: https://github.com/icl-utk-edu/hpl/blob/main/testing/ptest/HPL_pdtest.c
examples: ">>> [0,0] Memory allocation failed for A, x and b. Skip. <<<"
