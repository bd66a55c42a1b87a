title: An MPI count is negative, usually from 32-bit overflow
match:
  - Negative count, value is
  - Invalid count, error stack
  - phrase: "Fatal error in {call}: Invalid count"
    with_any: [Fatal error in PMPI, Fatal error in MPI, Fatal error in internal]
cause: MPI counts are 32-bit integers, so more than 2,147,483,647 elements wrap round. An unset variable, or 8-byte Fortran integers passed to a 4-byte MPI, does the same.
changes:
  - by: user
    do: Use more ranks or send in pieces, so that each message is smaller. MPICH 4 also has large-count calls such as MPI_Send_c.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "PMPI_Bcast(1525): Negative count, value is -1894967296"
