title: An MVAPICH2 rank crashed on a bad memory access
weight: ending
match:
  - "Caught error: Segmentation fault (signal 11)"
  - "Caught error: Bus error (signal 7)"
  - "terminated with signal 11 -> abort job"
cause: MVAPICH2's signal handler only reports the crash. The usual causes are a small stack, a bad index or buffer in the program, a GPU pointer without `MV2_USE_CUDA=1`, or a binary built with another MPI. A bus error more often means that `/dev/shm` is full.
steps:
  - do: Check that the program loads the MPI that it was built with.
    run: ldd {program} | grep -i mpi
changes:
  - by: user
    do: Lift the stack limit, and get a backtrace from a build with `-g` (MVAPICH2 2.x).
    file: job script
    add: |
      ulimit -s unlimited
      export MV2_DEBUG_SHOW_BACKTRACE=1
    basis: suggested
sources: https://github.com/lanl/MPI-Bash/issues/14
examples: "[cn04:mpi_rank_5][error_sighandler] Caught error: Segmentation fault (signal 11)"
