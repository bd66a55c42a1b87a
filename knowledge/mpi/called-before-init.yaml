title: An MPI routine was called before MPI_Init
match:
  - function was called before MPI_INIT was invoked
  - MPI_FINALIZE was invoked before MPI was initialized
cause: The program or a library (parallel HDF5, PETSc, a global constructor) used MPI before it was initialised. It also happens when two MPI libraries are loaded, and only one was initialised.
steps:
  - do: There must be one MPI, and no serial stub such as `libmpiseq`.
    run: ldd {program} | grep -i mpi
changes:
  - by: user
    do: Call `MPI_Init` first; in Python, put `from mpi4py import MPI` before other imports. For a serial program, use the serial build of the library.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/errhandler/errhandler_predefined.c
examples: "*** The MPI_Comm_f2c() function was called before MPI_INIT was invoked."
