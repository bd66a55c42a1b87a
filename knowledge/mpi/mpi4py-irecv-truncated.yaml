title: mpi4py's irecv buffer is too small for the object
match:
  - phrase: "mpi4py.MPI.Exception: MPI_ERR_TRUNCATE: message truncated"
    with_any: [irecv, PyMPI_wait, PyMPI_test, PyMPI_waitall, Request.wait]
cause: Lower-case `irecv` cannot know the size in advance, and uses a small default buffer.
changes:
  - by: user
    do: Pass a size, as in `comm.irecv(1 << 24, source=0)`, or use the blocking `comm.recv`, which sizes itself.
    basis: reported
sources:
  - https://github.com/mpi4py/mpi4py/issues/591
  - https://github.com/mpi4py/mpi4py/issues/389
examples: "in mpi4py.MPI.PyMPI_wait\nmpi4py.MPI.Exception: MPI_ERR_TRUNCATE: message truncated"
