title: This NCCL release wants more on-chip shared memory than the GPU has
match: exceeds device/fn maxSharedMem
cause: NCCL's kernels were sized for other GPUs. Releases before 2.26.2 meet this on newer Blackwell cards such as the RTX 5090. It has nothing to do with /dev/shm.
steps:
  - do: Compare the GPU with the "NCCL version" line that `NCCL_DEBUG=VERSION` prints. Python frameworks bring their own copy.
    run: nvidia-smi -L; pip list | grep -i nccl
changes:
  - by: user
    do: Upgrade NCCL to 2.26.2 or later, or install a framework build that includes it.
    basis: upstream
sources:
  - https://github.com/NVIDIA/nccl/blob/v2.26.2-1/src/enqueue.cc
  - https://github.com/NVIDIA/nccl-tests/issues/287
examples: "cn04:411:411 [0] NCCL WARN cudaArch 1200 ncclMaxSharedMem 82240 exceeds device/fn maxSharedMem 79856"
