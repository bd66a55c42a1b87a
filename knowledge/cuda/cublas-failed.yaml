title: cuBLAS or another CUDA maths library failed
weight: broad
match:
  - CUBLAS_STATUS_NOT_INITIALIZED
  - CUBLAS_STATUS_EXECUTION_FAILED
  - CUBLAS_STATUS_INTERNAL_ERROR
  - failed to create cublas handle
  - CUSOLVER_STATUS_INTERNAL_ERROR
  - CUFFT_INTERNAL_ERROR
cause: The library is seldom at fault. The GPU's memory is full, an earlier kernel failed on a bad index, or the library is too old for the card.
steps:
  - do: Rerun like this, or one batch on the CPU, to expose an earlier error.
    run: CUDA_LAUNCH_BLOCKING=1 {program}
  - do: See whether memory is nearly full or shared with another process.
    run: nvidia-smi
changes:
  - by: user
    do: Mend the earlier error or lower the batch size. Otherwise use a build for a newer CUDA, with no other CUDA on `LD_LIBRARY_PATH`.
    basis: suggested
sources: [https://github.com/tensorflow/tensorflow/issues/9489, https://github.com/microsoft/CNTK/issues/379]
examples: "RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`"
