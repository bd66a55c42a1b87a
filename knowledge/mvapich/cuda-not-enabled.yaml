title: MVAPICH2's GPU support is built in but not switched on
weight: warning
match:
  - MV2_USE_CUDA not set to 1
  - please set MV2_SUPPRESS_CUDA_USAGE_WARNING to 1
symptoms:
  - MVAPICH2 segfaults when sending GPU device buffers
  - MVAPICH2-GDR crashes with CUDA pointers but host memory works
cause: MVAPICH2 2.x treats every buffer as host memory unless `MV2_USE_CUDA` is 1, so passing a GPU pointer crashes.
changes:
  - by: user
    when: the program passes GPU buffers to MPI
    file: job script
    set: export MV2_USE_CUDA=1
    basis: upstream
  - by: user
    when: it does not
    file: job script
    set: export MV2_SUPPRESS_CUDA_USAGE_WARNING=1
    basis: upstream
sources: https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/rdma/ch3_init.c
examples: "MVAPICH2 has been built with support for CUDA. But, MV2_USE_CUDA not set to 1. This can lead to errors in using GPU buffers."
