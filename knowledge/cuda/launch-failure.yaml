title: A GPU kernel crashed without a specific reason
weight: broad
match: [unspecified launch failure, CUDA_ERROR_LAUNCH_FAILED, cudaErrorLaunchFailure]
cause: Either the kernel made a bad memory access, or the GPU failed while it ran.
steps:
  - do: Rerun on another node. The same failure means the program; success points to the first node's GPU.
  - by: admin
    do: Xid 13, 31 or 43 suggests the program; 48, 79 or 119 the card.
    run: dmesg -T | grep Xid
changes:
  - by: user
    do: If it repeats everywhere, find the kernel with `compute-sanitizer`. Otherwise report the node and time.
    basis: suggested
sources: "https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html"
examples: "RuntimeError: CUDA error: unspecified launch failure"
