title: MPI was called before MPI_Init or after MPI_Finalize
match:
  - Attempting to use an MPI routine before initializing
  - Attempting to use an MPI routine after finalizing
  - before initializing or after finalizing MPICH
  - Cannot call MPI_INIT or MPI_INIT_THREAD more than once
  - "MPI not initialized. Call MPI_Init or MPI_Init_thread first"
  - "MPI has already called MPI_Finalize"
cause: At start-up, two MPI libraries are loaded and only one was initialised, or a serial program calls a parallel library. At exit, a destructor frees an MPI object too late. MPI can be initialised only once.
steps:
  - do: Look for more than one libmpi, or for a serial stub beside the real one.
    run: ldd {program} | grep -i mpi
changes:
  - by: user
    do: Build every part with the same MPI. Call MPI_Init first (in Python, import mpi4py's MPI first) and free objects before MPI_Finalize.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "Attempting to use an MPI routine (internal_Comm_rank) before initializing or after finalizing MPICH"
