title: A variable named with mpirun -x is not set
weight: warning
match:
  - phrase: "Warning: could not find environment variable"
    with_any: [mpirun, mpiexec, horovodrun, mpi, rank, LD_LIBRARY_PATH, PYTHONPATH, OMP_NUM_THREADS]
  - "Warning: Could not find the environment variable"
  - An environmental variable was requested to be forwarded
symptoms:
  - environment variables are set on the first node but missing for Open MPI ranks on the other nodes
  - remote MPI ranks do not get my PATH or LD_LIBRARY_PATH
  - exported variable is not passed by mpirun to other hosts
  - OMP_NUM_THREADS only takes effect for ranks on the local node
  - conda environment or modules are not active on remote mpirun ranks
cause: Over ssh, Open MPI passes on only `OMPI_*` variables and those named with `-x`. A name that is not exported in mpirun's own shell is skipped.
changes:
  - by: user
    do: Export the variable before mpirun and pass `-x NAME`, or write `-x NAME=value`.
    file: job script
    set: export {name}={value}
    basis: reproduced
    tested_on: Open MPI 4.1
sources: https://github.com/openpmix/prrte/blob/v3.0.11/src/docs/show-help-files/help-schizo-base.txt
examples: "[cn04:2210] Warning: could not find environment variable \"PYTHONPATH\""
