title: CUDA was called while the process was exiting
role: consequence
match:
  - "CUDA_ERROR_DEINITIALIZED"
  - "cudaErrorCudartUnloading"
  - "CUDA error: driver shutting down"
  - phrase: "driver shutting down"
    with_any: ["cuda"]
cause: A destructor or thread used CUDA after the runtime had closed. An earlier error may have started the exit; if the work finished, its results stand.
steps:
  - do: Look above for the first error.
changes:
  - by: user
    do: Free GPU objects and join threads before the program ends.
    basis: suggested
sources: "https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html"
examples: "CUDA error: driver shutting down"
