title: The program stopped itself by calling MPI_Abort
role: consequence
match:
  - MPI_ABORT was invoked on rank
  - MPI_ABORT was invoked on rank {rank} in communicator
  - invoking MPI_ABORT causes Open MPI to kill all MPI processes
  - help-mpi-api.txt / mpi-abort
  - SHMEM_ABORT was invoked on rank
  - phrase: "calling \"abort\". This may have caused other processes"
    with_any: [has exited due to process rank]
cause: The application found an error of its own, such as bad input or a missing file, and ended the job. The error code is the program's, not MPI's.
steps:
  - do: Read the lines just above, and the program's own log, especially that of rank {rank}. If there is nothing, rerun with one rank or with `--output-filename out`.
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mpi/help-mpi-api.txt
examples: "MPI_ABORT was invoked on rank 3 in communicator MPI_COMM_WORLD\nwith errorcode 1."
