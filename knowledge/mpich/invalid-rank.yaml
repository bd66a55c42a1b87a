title: The program addressed a rank that does not exist
match:
  - "Invalid rank has value {rank} but must be nonnegative and less than {size}"
  - Invalid rank, error stack
  - Invalid root, error stack
  - Invalid root (value given was
  - Invalid rank in rank array
  - Duplicate ranks in rank array
  - Cartesian coordinate is invalid
  - phrase: "Fatal error in {call}: Invalid rank"
    with_any: [Fatal error in PMPI, Fatal error in MPI, Fatal error in internal]
  - phrase: "Fatal error in {call}: Invalid root"
    with_any: [Fatal error in PMPI, Fatal error in MPI, Fatal error in internal]
cause: The program needs more processes than it got, or miscomputes a neighbour. "Less than 1" means that each process ran alone, which also happens with another MPI's launcher.
steps:
  - do: Check the process count that the program expects, and that launcher and library match.
    run: which mpiexec; ldd {program} | grep -i mpi
changes:
  - by: user
    do: Start the right number of ranks with the same MPI's `mpiexec -n`. In the code, use MPI_PROC_NULL for missing neighbours.
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
  - https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
examples: "PMPI_Send(108): Invalid rank has value 1 but must be nonnegative and less than 1"
