title: MPI was initialised twice in one process
match:
  - has detected that this process has attempted to initialize
  - Calling MPI_Init or MPI_Init_thread twice is erroneous
cause: Two parts of the program each call `MPI_Init`. In Python, importing `mpi4py.MPI` has already done so.
changes:
  - by: user
    do: Test `MPI_Initialized` first, or set `mpi4py.rc.initialize = False` before the import.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/runtime/help-mpi-runtime.txt
examples: "Open MPI has detected that this process has attempted to initialize\nMPI (via MPI_INIT or MPI_INIT_THREAD) more than once."
