title: The same memory was given as both send and receive buffer
match:
  - Buffers must not be aliased
  - memcpy argument memory ranges overlap
  - memcpy arguments alias each other
cause: MPI forbids overlapping buffers in a collective. MPICH checks this, so code that ran under another MPI can fail here.
changes:
  - by: user
    do: Pass MPI_IN_PLACE as the send buffer (on the root only, for rooted calls), or use a separate array.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "PMPI_Allgather(945): Buffers must not be aliased"
