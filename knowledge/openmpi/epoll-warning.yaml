title: Open MPI's event loop was given a closed descriptor
role: consequence
match:
  - phrase: "failed. Old events were {events}; read change was"
    with_any: [mpirun, mpiexec, orted, Open MPI, MPI_ABORT]
cause: With `Bad file descriptor`, libevent is complaining while a job is torn down, usually after a rank failed. With `on fd 0` and `Operation not permitted`, an old Open MPI cannot poll input that is redirected from a file.
steps:
  - do: Find the first error above these lines. For fd 0, have the program open its input file itself, or use a newer Open MPI.
sources:
  - https://github.com/open-mpi/ompi/issues/5520
  - https://github.com/open-mpi/ompi/issues/341
examples: "$ mpirun ./solver\n[warn] Epoll ADD(4) on fd 41 failed.  Old events were 0; read change was 0 (none); write change was 1 (add): Bad file descriptor"
