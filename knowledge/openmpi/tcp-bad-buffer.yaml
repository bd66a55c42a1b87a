title: The program passed MPI a buffer that is not valid memory
match:
  - "mca_btl_tcp_frag_send: writev error"
  - "mca_btl_tcp_frag_recv: readv error"
  - phrase: "errno = 14"
    with_all: ["Read -1, expected"]
  - Read -1, expected {bytes}, errno = 14
cause: The kernel reported `Bad address` while copying a message. The count is larger than the array, the buffer was freed before a non-blocking call finished, or it is GPU memory and this transport is not CUDA-aware.
steps:
  - do: Rebuild with `-g -fsanitize=address` (Fortran `-fcheck=all`) and run a small case.
changes:
  - by: user
    do: Correct the count and datatype, and keep buffers alive until `MPI_Wait`. For device pointers, use a CUDA-aware build with `--mca pml ucx`.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/tcp/btl_tcp_frag.c
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/vader/btl_vader_get.c
examples: "[cn04:3381] Read -1, expected 800000, errno = 14"
