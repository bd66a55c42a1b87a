title: Valgrind reports leaks inside Open MPI
symptoms:
  - valgrind shows memory leaks and uninitialised bytes in MPI_Init even for an Open MPI hello world
  - AddressSanitizer reports leaks from MPI_Init and libopen-pal
  - valgrind complains about PMIx and hwloc in an empty MPI program
  - still reachable and definitely lost blocks remain after MPI_Finalize
cause: Open MPI keeps some memory until exit and sends padded structures. Reports whose stack lies wholly inside its start-up or shutdown are not your program's.
changes:
  - by: user
    do: Pass Valgrind `--suppressions=` the file `share/openmpi/openmpi-valgrind.supp` of your installation.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/app-debug/valgrind.rst
