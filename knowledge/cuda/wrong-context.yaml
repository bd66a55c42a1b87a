title: A CUDA handle was used with the wrong device or after its end
weight: broad
match:
  - phrase: "invalid resource handle"
    with_any: ["cuda", "gpu", "hip", "nvidia"]
  - cudaErrorInvalidResourceHandle
  - CUDA_ERROR_INVALID_HANDLE
  - phrase: "invalid device context"
    with_any: ["cuda", "gpu", "hip", "nvidia"]
  - CUDA_ERROR_INVALID_CONTEXT
  - CUDA_ERROR_CONTEXT_IS_DESTROYED
cause: A stream, event or module belongs to one device's context. It was used from a thread with another device current, or after being destroyed.
steps:
  - do: Run with one GPU and one thread. Success points to device selection.
changes:
  - by: user
    do: Select the device in every thread before creating or using such objects, and before `MPI_Init`.
    basis: suggested
sources: "https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html"
examples: "CUDA error: invalid resource handle"
