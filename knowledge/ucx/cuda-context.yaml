title: UCX was handed GPU memory by a thread with no CUDA context
match:
  - no cuda context bound to calling thread
  - no active cuda primary context for memory allocation
  - failed to query cuda context for
  - "unable to retain ctx after detecting device"
cause: The device was chosen after MPI started, in another thread, or was reset before MPI finished.
changes:
  - by: user
    do: Call cudaSetDevice before MPI_Init and in every thread that calls MPI, and do not reset the device before MPI_Finalize.
    basis: suggested
sources: https://github.com/openucx/ucx/blob/master/src/uct/cuda/base/cuda_iface.c
examples: "cuda_iface.c:95 UCX  ERROR no cuda context bound to calling thread"
