title: ROMIO found no aggregator for an offset in a collective read or write
match: "Error in ADIOI_Calc_aggregator(): rank_index"
cause: An offset lies outside the range that ROMIO worked out for the call. Usually the file view's displacements do not increase, or an offset overflowed a 32-bit integer in the program.
steps:
  - do: Look at `off=` in the message. A negative or absurd value means overflow; otherwise check the order of the file type's displacements.
changes:
  - by: user
    do: Compute offsets as `MPI_Offset`, and sort the file type's displacements in increasing order.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/v4.3.0/src/mpi/romio/adio/common/ad_aggregate.c
examples: "Error in ADIOI_Calc_aggregator(): rank_index(3) >= fd->hints->cb_nodes (2) fd_size=4096 off=16384"
