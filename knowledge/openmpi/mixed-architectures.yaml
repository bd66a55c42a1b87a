title: The job spans nodes of different architectures
match:
  - was configured without support for heterogeneous
  - was not compiled with heterogeneous support
  - does not currently support multi-endian operations
cause: The nodes or binaries differ in word size or byte order, which Open MPI does not handle reliably.
steps:
  - do: Compare the nodes.
    run: mpirun --map-by node uname -nm
changes:
  - by: user
    do: Keep the job to one kind of node, and use 64-bit builds throughout.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/runtime/help-mpi-runtime.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/plm/base/help-plm-base.txt
examples: Open MPI does not currently support multi-endian operations. We have
