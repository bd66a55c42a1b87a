title: An MPI routine was called after MPI_Finalize
match:
  - function was called after MPI_FINALIZE was invoked
  - MPI_FINALIZE was invoked multiple times
  - Calling any MPI-function after calling MPI_Finalize is erroneous
  - Local abort after MPI_FINALIZE started
cause: Usually a C++ destructor or Python's garbage collector frees an MPI object after finalisation, or two libraries both finalise. The results are normally complete by then.
changes:
  - by: user
    do: Destroy such objects before `MPI_Finalize`, or guard their clean-up with `MPI_Finalized`. With mpi4py, do not call `MPI.Finalize()` yourself.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/errhandler/errhandler_predefined.c
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/runtime/help-mpi-runtime.txt
examples: "*** The MPI_Comm_free() function was called after MPI_FINALIZE was invoked."
