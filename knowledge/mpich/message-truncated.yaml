title: A message was longer than the buffer that received it
match:
  - Message truncated, error stack
  - bytes received but buffer size is
  - message sizes do not match across processes
  - "Message from rank {rank} and tag {tag} truncated"
  - Receiving data with a datatype whose signature does not match
  - Inconsistent arguments to collective routine
  - phrase: "Fatal error in {call}: Message truncated"
    with_any: [Fatal error in PMPI, Fatal error in MPI, Fatal error in internal]
  - "Partitioned send and receive {buffers} are not identical in size"
cause: Sender and receiver disagree on count or datatype, or a receive matched the wrong message. In a collective, the ranks passed different sizes or made their calls in different orders.
steps:
  - do: Compare the two sizes in the stack. A factor of two suggests single against double precision, or 4- against 8-byte integers.
changes:
  - by: user
    do: Make counts and datatypes agree on all ranks, give different messages different tags, and use MPI_Probe with MPI_Get_count for unknown lengths.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "MPIDI_CH3U_Receive_data_found(131): Message from rank 0 and tag 2 truncated; 800 bytes received but buffer size is 400"
