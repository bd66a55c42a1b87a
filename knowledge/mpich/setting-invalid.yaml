title: MPICH cannot use the value of one of its variables
match:
  - phrase: Unable to parse environment variable
    with_any: [MPIR_, MPICH_, error stack]
  - User set collective algorithm is not usable for the provided arguments
  - Unable to open collective tuning file
  - Only one of MPIR_CVAR_CH3_INTERFACE_HOSTNAME and
  - phrase: Invalid netmod specified
    with_any: [MPI_Init, PMPI_Init, MPIR_, MPID_]
  - "Invalid shm specified"
  - "Invalid shm posix eager module specified"
  - "Invalid multi-threading model"
  - "Failed to parse async thread affinity string"
  - phrase: "Algorithm selected is not supported. Please choose another algorithm"
    with_any: ["error stack", "Fatal error in"]
cause: A tuning variable is misspelt, contradicts another, or forces a choice that this build or this call cannot use. Such settings often come from another cluster's job script.
steps:
  - do: List them inside the job.
    run: env | grep -E '^(MPIR_CVAR|MPICH)_'
changes:
  - by: user
    do: Unset the one that the message names, or all that you set yourself.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "MPIR_Allreduce_impl(4410): User set collective algorithm is not usable for the provided arguments"
