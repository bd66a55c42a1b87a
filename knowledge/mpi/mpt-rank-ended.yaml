title: A rank ended early under HPE MPT
role: consequence
match: has terminated without calling MPI_Finalize
cause: The rank crashed, was killed or stopped on an error of its own, and MPT ended the rest.
steps:
  - do: Find what that rank printed earlier. With no message at all, suspect an out-of-memory kill.
sources: https://github.com/NGEET/fates/issues/374
examples: "MPT ERROR: MPI_COMM_WORLD rank 3 has terminated without calling MPI_Finalize()"
