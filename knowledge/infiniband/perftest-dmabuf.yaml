title: perftest cannot register GPU memory through DMA-BUF
match:
  - DMA-BUF is not supported on this GPU
  - OFED stack does not support DMA-BUF
  - DMABUF requested but not supported in this build
  - CUDA DMA-BUF cannot be used without CUDA
cause: "`--use_cuda_dmabuf` needs `--use_cuda`, CUDA 11.7 or later, NVIDIA's open kernel module 515 or later, and a GPU, kernel and rdma-core that support it."
steps:
  - do: Look for "Open Kernel Module", and for the alternative, nvidia_peermem.
    run: cat /proc/driver/nvidia/version; lsmod | grep peermem
changes:
  - by: user
    when: nvidia_peermem is loaded
    do: Use `--use_cuda=0` without `--use_cuda_dmabuf`.
    basis: suggested
  - by: admin
    do: Install the open kernel module, and rebuild perftest against current CUDA and rdma-core.
    basis: upstream
sources:
  - https://github.com/linux-rdma/perftest/blob/master/README
  - https://github.com/linux-rdma/perftest/blob/master/src/cuda_memory.c
examples: "DMA-BUF is not supported on this GPU\nFailed to init memory"
