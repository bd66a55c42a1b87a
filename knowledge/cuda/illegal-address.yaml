title: A GPU kernel used an invalid address or instruction
match:
  - an illegal memory access was encountered
  - CUDA_ERROR_ILLEGAL_ADDRESS
  - cudaErrorIllegalAddress
  - Illegal address during kernel execution
  - CUDA_ERROR_MISALIGNED_ADDRESS
  - cudaErrorMisalignedAddress
  - "CUDA error: misaligned address"
  - an illegal instruction was encountered
  - CUDA_ERROR_ILLEGAL_INSTRUCTION
  - phrase: "misaligned address"
    with_any: ["CUDA error", "cudaError", "CUDA failure", "GPUassert", "failed", "error 716", "code=716"]
  - phrase: "hardware stack error"
    with_any: ["cuda"]
  - phrase: "invalid program counter"
    with_any: ["cuda"]
  - "operation not supported on global/shared address space"
  - "Invalid __global__ write of size"
gives_way_to: rocm/memory-fault
cause: This is the GPU's segmentation fault, from a bad index, a freed or host pointer, or a simulation that blew up. It is reported late, so the traceback often shows an innocent call.
steps:
  - do: Rerun a small case to find the kernel. `CUDA_LAUNCH_BLOCKING=1` alone makes the traceback accurate.
    run: compute-sanitizer {program}
changes:
  - by: user
    do: Mend the access, or try a newer release of the library that owns the kernel. A smaller batch avoids 32-bit index overflow.
    basis: suggested
  - by: admin
    when: it happens on one GPU only
    do: Look for Xid lines and run `dcgmi diag -r 3` on the drained node.
    basis: suggested
sources:
  - "https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html"
  - https://github.com/numba/numba/blob/main/docs/source/user/troubleshoot.rst
examples:
  - "RuntimeError: CUDA error: an illegal memory access was encountered"
  - "========= Invalid __global__ write of size 4 bytes"
counterexamples:
  - "how do I avoid a misaligned address in my cuda kernel?"
