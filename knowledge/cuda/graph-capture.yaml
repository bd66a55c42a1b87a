title: A forbidden call was made during CUDA graph capture
match:
  - operation not permitted when stream is capturing
  - operation failed due to a previous error during capture
  - cudaErrorStreamCaptureUnsupported
  - CUDA_ERROR_STREAM_CAPTURE_INVALIDATED
  - "capture was not ended in the same stream as it began"
  - "capturing stream has unjoined work"
  - "dependency created on uncaptured work in another stream"
  - "operation would make the legacy stream depend on a capturing"
  - "operation not permitted on an event last recorded in a capturing"
cause: Code that is being recorded into a graph may not synchronise, copy to the host or set up libraries.
steps:
  - do: Run without CUDA graphs (in vLLM, `--enforce-eager`). Success confirms it.
changes:
  - by: user
    do: Warm up before capture, and move calls such as `.item()` out of the captured region.
    basis: suggested
sources: "https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html"
examples: "RuntimeError: CUDA error: operation not permitted when stream is capturing"
