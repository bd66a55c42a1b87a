title: Unreceived messages or requests have piled up
match:
  - Failed to allocate memory for an unexpected message
  - failure occurred while allocating memory for a request object
  - too many outstanding nonblocking collectives detected
symptoms:
  - MPICH root rank runs out of memory when thousands of ranks send to it
cause: Some ranks run ahead and send faster than others receive, or non-blocking calls are never completed, until MPI has no room left.
changes:
  - by: user
    do: Complete every request with MPI_Wait or MPI_Test, and hold fast ranks back with MPI_Ssend or an occasional MPI_Barrier.
    basis: upstream
sources:
  - https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
  - https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "Failed to allocate memory for an unexpected message. 261895 unexpected messages queued."
