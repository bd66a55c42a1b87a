title: MPI hangs or crashes when several threads call it
symptoms:
  - MPI hangs when several threads send and receive at once
  - random deadlocks with MPI_THREAD_MULTIPLE
  - MPI calls inside an OpenMP parallel region crash intermittently
  - MPI_Init_thread does not provide the thread level I requested
  - multithreaded MPI program works with one thread but hangs with more
cause: "`MPI_Init` promises no thread safety. Concurrent calls need `MPI_THREAD_MULTIPLE`, and two threads may never run collectives on one communicator at the same time."
steps:
  - do: Print the level that `MPI_Init_thread` provided, which can be lower than the one requested.
changes:
  - by: user
    do: Request `MPI_THREAD_MULTIPLE` and give each thread its own communicator from `MPI_Comm_dup`, or call MPI from one thread only.
    basis: suggested
  - by: user
    when: the level is right
    do: Use a recent MPI whose UCX was built with `--enable-mt`, and try without HCOLL (`--mca coll ^hcoll` in Open MPI).
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/main/docs/tuning-apps/multithreaded.rst
  - https://github.com/pmodels/mpich/pull/2768
