title: The buffer given to MPI_Pack is too small
match:
  - Pack buffer is too small for data
  - is larger than remaining space in pack buffer
cause: The buffer was sized for less data, or `position` was not set back to 0 before it was used again.
changes:
  - by: user
    do: Size it with `MPI_Pack_size`, and reset `position` for each message.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "PMPI_Pack(178): Size of data to pack (800 bytes) is larger than remaining space in pack buffer (400 bytes)"
