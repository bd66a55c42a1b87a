title: MPI was handed an invalid communicator
match:
  - Invalid communicator, error stack
  - phrase: Null communicator
    with_any: [error stack, Fatal error in]
  - phrase: Invalid communicator
    with_any: [Fatal error in PMPI, Fatal error in MPI, Fatal error in internal]
    unless: [MPI_ERR_COMM]
  - phrase: "Invalid communicator"
    with_any: ["PMPI_Comm_rank", "PMPI_Comm_size", "internal_Comm_rank", "internal_Comm_size", "PMPI_Comm_dup", "PMPI_Comm_split"]
    unless: ["MPI_ERR_COMM"]
cause: At the first MPI call, this nearly always means that parts of the program were built with different MPIs, such as Open MPI's headers or MKL's Open MPI BLACS with an MPICH-family library. Later, it is a freed, null or uninitialised communicator.
steps:
  - do: Only one MPI should appear, and it should be the one whose wrappers built every library.
    run: ldd {program} | grep -iE 'mpi|blacs'
changes:
  - by: user
    do: Rebuild everything from clean with the same MPI, with no stray mpif.h in the sources. With MKL, link `mkl_blacs_intelmpi_lp64`.
    basis: suggested
  - by: user
    when: the stack shows MPI_COMM_NULL
    do: Skip the call on ranks that MPI_Comm_split or MPI_Cart_create left out.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples:
  - "Fatal error in PMPI_Comm_rank: Invalid communicator, error stack:"
  - "PMPI_Comm_rank(109): Invalid communicator"
