title: An MPI call fails or loses data beyond 2 GB
symptoms:
  - MPI_Bcast or MPI_Send fails for messages over 2 GB
  - MPI transfer breaks when the count exceeds 2^31 elements
  - MPI_Gatherv or MPI_Alltoallv crashes once the total array is very large
  - MPI-IO write is cut off at 2GB per rank
  - MPI reduce of a huge array segfaults, smaller sizes work
cause: Counts and displacements are 32-bit integers, so they overflow past 2,147,483,647 elements. That is 2 GB when you send bytes, and the summed displacements of `MPI_Gatherv` or `MPI_Alltoallv` get there first.
steps:
  - do: Print the counts and displacements before the call. A negative one has overflowed.
changes:
  - by: user
    do: Send in pieces, or count in a larger type made with `MPI_Type_contiguous`. With MPICH 4 or later, use the large-count calls such as `MPI_Bcast_c`; with mpi4py, `mpi4py.util.pkl5`.
    basis: suggested
sources: https://github.com/mpi4py/mpi4py/blob/master/docs/source/mpi4py.util.pkl5.rst
