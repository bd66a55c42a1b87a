title: MVAPICH2 could not hook malloc, so its registration cache is off
weight: warning
match:
  - Error in initializing MVAPICH2 ptmalloc library
  - Continuing without InfiniBand registration cache support
cause: The MPI library was loaded late (from Python, Julia or a plug-in), or another allocator came first. Most programs only lose large-message speed, but some crash at start-up.
steps:
  - do: See whether libmpi is linked directly, and ahead of libc, jemalloc or tcmalloc.
    run: ldd {program}
changes:
  - by: user
    do: Load the MPI library first (MVAPICH2 2.x).
    file: job script
    set: export LD_PRELOAD={libmpi}
    values: {libmpi: the full path of MVAPICH2's libmpi.so}
    basis: suggested
  - by: user
    when: preloading upsets the program
    do: Run without the cache.
    file: job script
    set: export MV2_USE_LAZY_MEM_UNREGISTER=0
    basis: suggested
sources:
  - https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/rdma/ch3_init.c
  - https://github.com/lanl/MPI-Bash/issues/14
examples: "WARNING: Error in initializing MVAPICH2 ptmalloc library.Continuing without InfiniBand registration cache support."
