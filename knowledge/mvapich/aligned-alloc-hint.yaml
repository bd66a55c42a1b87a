title: MVAPICH2 suggests a tuning for threaded programs
role: harmless
match:
  - Application has requested for multi-thread capability
  - consider setting MV2_USE_ALIGNED_ALLOC=1
cause: This hint appears when a program asks for thread support. Nothing has failed.
changes:
  - by: user
    when: several threads allocate memory
    file: job script
    set: export MV2_USE_ALIGNED_ALLOC=1
    basis: upstream
sources: https://github.com/nmorey/mvapich/blob/v2.3.7/src/mpid/ch3/src/mpid_init.c
examples: "[cn04:mpi_rank_0][MPID_Init] [Performance Suggestion]: Application has requested for multi-thread capability."
