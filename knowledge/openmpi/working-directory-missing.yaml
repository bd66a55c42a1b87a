title: The working directory is not available on a node
match:
  - change to the specified working directory
  - could not find the specified working directory
  - phrase: The specified working directory could not be found
    with_any: [ORTE, PRTE, mpirun, mpiexec, prterun]
  - "PMIx was unable to change to the requested working directory"
cause: mpirun starts each rank in its own current directory, or that of `--wdir`. On the node named it is missing or closed to you.
changes:
  - by: user
    do: Run from a directory on a shared file system, or pass `--wdir` one that exists everywhere. If only one node fails, send its name to the administrators; a mount is probably missing.
    apply: mpirun --wdir {shared_directory} -np {ranks} {program}
    basis: reproduced
    tested_on: Open MPI 4.1
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/tools/orterun/help-orterun.txt
  - https://github.com/openpmix/prrte/blob/v3.0.11/src/docs/show-help-files/help-prun.txt
examples: "mpirun was unable to launch the specified application as it could not\nchange to the specified working directory:"
