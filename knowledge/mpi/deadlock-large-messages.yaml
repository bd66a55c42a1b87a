title: Blocking sends deadlock once messages are large
symptoms:
  - my MPI program works for small arrays but hangs in MPI_Send above a certain message size
  - MPI code deadlocks when I increase the problem size, both ranks send and then receive
  - MPI_Send blocks forever with big buffers, small messages go through
  - halo exchange hangs once the message is larger than a few kilobytes
  - send and recv ring works with one MPI library but deadlocks with another
  - mpi4py comm.send hangs for long lists but not short ones
  - MPI hangs when messages exceed the eager limit
  - sending more than a few thousand elements between two ranks never completes
  - MPI matrix program works for a small matrix and hangs in send for big ones
cause: Small messages are buffered, so `MPI_Send` returns at once. Larger ones wait for the receive, and ranks that all send first wait for ever.
steps:
  - do: Replace `MPI_Send` with `MPI_Ssend`. If it now hangs at every size, the order of calls is at fault.
  - do: If it hangs only across nodes, test for an MTU mismatch. A full frame must get through (8972 bytes for an MTU of 9000, 1472 for 1500).
    run: ping -c3 -M do -s 8972 {node}
changes:
  - by: user
    do: Use `MPI_Sendrecv`, or post `MPI_Irecv` before sending.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/man-openmpi/man3/MPI_Send.3.rst
