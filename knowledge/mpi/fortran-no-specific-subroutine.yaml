title: A Fortran MPI call does not match its interface
match: There is no specific subroutine for the generic 'mpi_{routine}'
cause: An argument has the wrong type, kind or shape. Typical are a missing `ierror`, 8-byte default integers, a scalar status, or an integer handle with `mpi_f08`, which wants `type(MPI_Comm)`.
changes:
  - by: user
    do: Compare the call with its manual page. Declare `status(MPI_STATUS_SIZE)`, use `MPI_ADDRESS_KIND` and `MPI_OFFSET_KIND` where required, and drop `-fdefault-integer-8`.
    basis: suggested
sources: https://github.com/molgw/molgw/issues/36
examples: "Error: There is no specific subroutine for the generic 'mpi_recv' at (1)"
