title: mpirun was started from inside an MPI process
match:
  - phrase: does not support recursive calls
    with_any: [Open MPI, mpirun, mpiexec, prterun, orterun]
symptoms:
  - mpirun called through python subprocess exits with status 1 and no output after importing mpi4py
  - os.system mpirun silently does nothing once the script has initialised MPI
  - nested mpirun from inside an MPI program returns without running
  - launching mpiexec from a script that imported mpi4py fails silently
  - second mpirun started by my python driver does nothing
cause: The parent was launched by mpirun or has called `MPI_Init`, which importing `mpi4py.MPI` does. Its `OMPI_*` and `PMIX_*` variables make the inner mpirun refuse or exit silently.
changes:
  - by: user
    do: Start the driver script without mpirun and keep MPI imports out of it, so that only the inner command uses mpirun.
    basis: reported
  - by: user
    when: the parent must use MPI
    do: Start the children with `MPI_Comm_spawn` instead.
    basis: suggested
sources:
  - https://github.com/nest/nest-simulator/issues/1130
  - https://github.com/pyccel/psydac/issues/344
examples: Open MPI does not support recursive calls of mpirun
