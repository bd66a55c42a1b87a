title: The MPI library stopped on an internal assertion
weight: broad
match:
  - phrase: "Assertion failed in file {file} at line"
    with_any: [mpid, mpi, libmpi, internal ABORT, MPIR_Assert_fail, romio]
  - phrase: internal ABORT - process
    with_any: [Assertion failed, cli_, Abort(1)]
gives_way_to: mpich/tcp-peer-lost
cause: MPICH or a relative reached a state that it does not expect. That is a library bug, or the program has corrupted memory or passed inconsistent arguments.
steps:
  - do: Note the file and condition, and try a small case under valgrind or `-fsanitize=address`. A path with `shm` points at shared memory, `ofi` or `ucx` at the network, `romio` at MPI-IO.
changes:
  - by: user
    do: Rebuild with a newer release of the same MPI. If it persists, report the assertion with a small test.
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/issues/7456
  - https://github.com/pmodels/mpich/issues/7200
examples: "Assertion failed in file src/mpid/ch4/src/ch4_request.h at line 88: *(&incomplete) >= 0"
