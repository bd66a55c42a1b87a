title: Spawning or connecting MPI jobs is not supported by this launch
match:
  - The user has called an operation involving MPI_Connect and/or MPI_Accept
  - Your application has invoked an MPI function that is not supported in
  - Underlying runtime environment does not support
  - A publish/lookup server was provided, but we were unable to connect
  - a global ompi_server that
  - the filename where contact info for the ompi-server
  - "was unable to read the ompi-server's contact info"
  - was instructed to wait for the requested ompi-server
cause: "`MPI_Comm_spawn`, `MPI_Comm_connect` and name publishing need services of mpirun that srun does not offer. Separate mpirun commands also need a common server."
changes:
  - by: user
    do: Launch with `mpirun`. To join separate runs up to version 4, start `ompi-server --report-uri FILE` and give each `--ompi-server file:FILE`.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/runtime/help-mpi-runtime.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mpi/help-mpi-api.txt
examples: "Your application has invoked an MPI function that is not supported in\nthis environment."
