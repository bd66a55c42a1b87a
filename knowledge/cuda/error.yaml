title: A CUDA call failed
role: fallback
match:
  - "RuntimeError: CUDA error"
  - CUDA kernel errors might be asynchronously reported
  - cudaErrorInvalidValue
  - CUDA_ERROR_INVALID_VALUE
  - "CUDA error: invalid argument"
  - CUDARuntimeError
  - CUDADriverError
  - Accelerator Fatal Error
  - "cuda runtime error ({number})"
  - "CUBLAS_STATUS_INVALID_VALUE"
  - "CUBLAS_STATUS_NOT_SUPPORTED"
  - phrase: "CUDNN_STATUS_NOT_SUPPORTED"
    unless: ["UserWarning: Plan failed with a cudnnException"]
  - "CUDNN_STATUS_BAD_PARAM"
  - phrase: "OS call failed or operation not supported on this OS"
    with_any: ["cuda"]
  - "part or all of the requested memory range is already mapped"
  - "invalid copy direction for memcpy"
cause: CUDA reports errors late, and after one kernel fails every later call fails too.
steps:
  - do: Rerun like this, and paste the first error with its traceback.
    run: CUDA_LAUNCH_BLOCKING=1 {program}
  - do: Try another node. A failure on only one node is for the administrators.
sources: "https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html"
examples: "RuntimeError: CUDA error: operation not supported"
