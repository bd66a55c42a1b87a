title: GPU memory is not released after MPI has sent from it
symptoms:
  - GPU memory keeps growing with CUDA-aware MPI
  - cudaFree does not release device buffers used in MPI_Send
  - device memory leak when passing GPU pointers to MPI over UCX
  - GPU fills up after many MPI exchanges although I free the arrays
  - GPU memory leak disappears when MPI goes through host buffers
  - nvidia-smi memory keeps climbing with CUDA-aware MPI although I free my buffers
cause: UCX caches its mappings of other ranks' GPU buffers, and a mapped buffer is not really freed. A program that allocates new buffers for each exchange slowly fills the GPU.
changes:
  - by: user
    do: Allocate the communication buffers once and reuse them.
    basis: suggested
  - by: user
    do: Or turn the cache off, which slows repeated transfers within a node.
    file: job script
    set: export UCX_CUDA_IPC_CACHE=n
    basis: reported
sources:
  - https://github.com/open-mpi/ompi/issues/9051
  - https://github.com/NVIDIA/cuDecomp/pull/47
  - https://github.com/openucx/ucx/blob/master/src/uct/cuda/cuda_ipc/cuda_ipc_md.c
