title: The PMIx server lost a rank that had already ended
role: consequence
match:
  - "PMIX ERROR: UNREACHABLE in file {path...} pmix_server.c"
  - "PMIX ERROR: PMIX_ERR_UNREACH in file {path...} pmix_server.c"
  - "usock_peer_send_blocking: send() to socket"
cause: mpirun tried to answer a rank that had exited, usually while the job was being aborted.
steps:
  - do: Find the program's own error above these lines, or in its log file.
sources: https://github.com/open-mpi/ompi/issues/11669
examples: "[cn04:7120] PMIX ERROR: UNREACHABLE in file server/pmix_server.c at line 2193"
