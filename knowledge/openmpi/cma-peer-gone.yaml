title: A rank tried to read from a peer that had exited
role: consequence
match: Read -1, expected {bytes}, errno = 3
cause: Error 3 is "No such process". The other rank died or finished before its message was received, or lives in another container's PID namespace.
steps:
  - do: Look for that rank's own error, and check that every send completes before `MPI_Finalize`. With one container a rank, set `OMPI_MCA_btl_vader_single_copy_mechanism=none`.
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/vader/btl_vader_get.c
examples: "[cn04:771] Read -1, expected 40000, errno = 3"
