title: A size or address does not fit the integer that MPI was given
match:
  - is too big to fit for internal routines
  - The input is too big for internal routines
  - The result is too big to fit in the output argument
  - An address does not fit into a Fortran INTEGER
  - to query large count datatype
cause: The value is beyond 2,147,483,647, and this call holds it in 32 bits.
changes:
  - by: user
    do: Split the transfer, or use the large-count calls of MPI 4, whose names end in `_c`. For addresses, use `MPI_Get_address` with `MPI_ADDRESS_KIND`.
    basis: upstream
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "MPI_Address(120): An address does not fit into a Fortran INTEGER.  Use MPI_Get_address instead"
