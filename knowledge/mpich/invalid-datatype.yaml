title: MPI was handed an invalid datatype or operation
match:
  - Invalid datatype, error stack
  - Datatype has not been committed
  - is a null datatype
  - Invalid MPI_Op, error stack
  - operation not defined for this datatype
  - "Datatype not permitted for atomic operations"
  - "MPI_Op operation is not allowed in this routine"
  - phrase: "Fatal error in {call}: Invalid datatype"
    with_any: [Fatal error in PMPI, Fatal error in MPI, Fatal error in internal]
  - phrase: "Fatal error in {call}: Invalid MPI_Op"
    with_any: [Fatal error in PMPI, Fatal error in MPI, Fatal error in internal]
  - "Named predefined datatypes are not permitted in MPI_Type_get_contents"
  - "No MPI datatype available for the given typeclass and size"
cause: The type was never committed, was freed, or does not suit the reduction. A null built-in type means an MPI built without Fortran; a garbage value means headers from another MPI or a wrong argument order.
changes:
  - by: user
    do: Call MPI_Type_commit first, and in Fortran compile with `use mpi` and `implicit none` so that arguments are checked. If the code is sound, rebuild it all with one MPI.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "Fatal error in PMPI_Allreduce: Invalid datatype, error stack:"
