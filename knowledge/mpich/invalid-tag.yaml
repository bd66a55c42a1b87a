title: A message tag is outside the range that this MPI allows
match:
  - Invalid tag, value is
  - Invalid tag, error stack
  - phrase: "Fatal error in {call}: Invalid tag"
    with_any: [Fatal error in PMPI, Fatal error in MPI, Fatal error in internal]
cause: The largest tag, MPI_TAG_UB, depends on the library and network and need only be 32,767. Programs that compute tags from ranks or cell numbers outgrow it on large runs or newer MPIs.
steps:
  - do: Compare the value with the MPI_TAG_UB attribute of MPI_COMM_WORLD. Recent Intel MPI prints it with `I_MPI_DEBUG=10`.
changes:
  - by: user
    do: Keep tags between 0 and MPI_TAG_UB, or use an MPI or provider with a wider range.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "PMPI_Isend(95): Invalid tag, value is 1048600"
