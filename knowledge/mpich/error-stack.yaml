title: An MPI call failed in MPICH or one of its relatives
role: fallback
match:
  - Other MPI error, error stack
  - Unknown error class, error stack
  - Internal MPI error!, error stack
  - See the MPI_ERROR field in MPI_Status for the error code
  - phrase: channel initialization failed
    with_any: [MPID_Init]
  - "Fatal error in {call}: Other MPI error"
  - "Fatal error in {call}: Internal MPI error"
  - "Fatal error in {call}: Unknown error class"
  - "Request pending due to failure, error stack"
cause: The error stack runs from the call that the program made down to the fault, so its last line is the one that matters.
steps:
  - do: Paste the whole stack of the first rank that failed, with any UCX, libfabric or PMI lines above it.
  - do: Run a hello-world program on the same nodes. If that fails too, the fault is in the MPI set-up and not in your program.
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "Fatal error in PMPI_Barrier: Other MPI error, error stack:"
