title: A rank made a blocking send to itself
match: attempting to send a message to the local process without a
symptoms:
  - MPICH hangs when a rank sends to itself
  - MPI code hangs with a single process but works with two
cause: The rank sends to its own number before posting the receive, which can never finish. Often it was started with one process, so every neighbour is itself.
changes:
  - by: user
    do: Start more ranks, with the launcher of the same MPI. In the code, use `MPI_Sendrecv`, or post `MPI_Irecv` first.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "MPID_Send(53): DEADLOCK: attempting to send a message to the local process without a prior matching receive"
