title: This NCCL release wants more on-chip shared memory than the GPU has
match:
  - "cudaArch {arch} ncclMaxSharedMem {size} exceeds device/fn maxSharedMem"
  - phrase: exceeds device/fn maxSharedMem
    with_any: [NCCL WARN, Cuda failure, unhandled cuda error]
cause: NCCL's kernels were sized for other GPUs. This is met on newer Blackwell cards such as the RTX 5090. NCCL 2.25 logs it as INFO and tries to go on; from 2.26 it is an error. It has nothing to do with /dev/shm.
steps:
  - do: Compare the GPU with the "NCCL version" line that `NCCL_DEBUG=VERSION` prints. Python frameworks bring their own copy.
    run: nvidia-smi -L; pip list | grep -i nccl
changes:
  - by: user
    do: Upgrade to the newest NCCL (2.26.2 at least), or install a framework build that includes it.
    basis: suggested
sources:
  - https://github.com/NVIDIA/nccl/blob/v2.26.2-1/src/enqueue.cc
  - https://github.com/NVIDIA/nccl-tests/issues/287
examples: "cn04:411:411 [0] NCCL WARN cudaArch 1200 ncclMaxSharedMem 82240 exceeds device/fn maxSharedMem 79856"
counterexamples:
  - "cn04:411:411 [0] NCCL INFO ncclMaxSharedMem 82240 exceeds device/fn maxSharedMem 79856"
