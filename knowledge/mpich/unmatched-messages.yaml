title: A communicator was freed while messages on it were still unreceived
match:
  - "being freed has {count} unmatched message(s)"
cause: A rank sent a message that nobody received before `MPI_Comm_free` or `MPI_Finalize`. Some MPICH releases report this as an error, where others let it pass.
steps:
  - do: Just before the free, call `MPI_Iprobe` with `MPI_ANY_SOURCE` and `MPI_ANY_TAG`. The status names the stray message's sender and tag.
changes:
  - by: user
    do: Receive every message, and wait for every request, before freeing the communicator. If a library sends them, update it.
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
  - https://github.com/pmodels/mpich/blob/v4.3.0/src/mpi/comm/commutil.c
examples: "MPIR_Comm_delete_internal(1224): Communicator (handle=84000003) being freed has 2 unmatched message(s)"
