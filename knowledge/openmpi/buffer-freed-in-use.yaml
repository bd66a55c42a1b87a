title: The program freed a buffer that MPI was still using
match:
  - Open MPI intercepted a call to free memory that is still being used
  - Attempt to free memory that is still in use by an ongoing MPI
cause: Memory was released before its non-blocking send or receive, or its window, had finished. In Fortran, passing an array section to `MPI_Isend` does this through a hidden temporary copy.
changes:
  - by: user
    do: Call `MPI_Wait` or `MPI_Win_free` before freeing, and pass only contiguous arrays to non-blocking calls.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/rcache/base/help-rcache-base.txt
examples: "Open MPI intercepted a call to free memory that is still being used by\nan ongoing MPI communication."
