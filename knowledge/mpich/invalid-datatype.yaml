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
  - phrase: "Invalid datatype"
    with_any: ["class, error stack", "MPI error, error stack", "Fatal error in PMPI", "Fatal error in MPI", "Fatal error in internal"]
    unless: ["MPI_ERR_TYPE"]
  - phrase: "Invalid MPI_Op"
    with_any: ["class, error stack", "MPI error, error stack", "Fatal error in PMPI", "Fatal error in MPI", "Fatal error in internal"]
    unless: ["MPI_ERR_OP"]
  - "PMPI_{call}({line}): Invalid datatype"
cause: In an installed application, usually one library was built with another MPI and passes that MPI's handles. In your own code, the type was never committed, was freed or does not suit the reduction, or the arguments are out of order. A null built-in type means an MPI built without Fortran.
steps:
  - do: Only one MPI should appear, and every library (ScaLAPACK, HDF5, ELPA) must have been built with it.
    run: ldd {program} | grep -iE 'mpi|blacs'
changes:
  - by: user
    do: Call MPI_Type_commit first, and in Fortran compile with `use mpi` and `implicit none` so that arguments are checked. If the code is sound, rebuild it all with one MPI.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples:
  - "Fatal error in PMPI_Allreduce: Invalid datatype, error stack:"
  - "Fatal error in internal_Send: Unknown error class, error stack:\ninternal_Send(91): Invalid datatype"
