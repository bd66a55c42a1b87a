title: The driver cannot compile the program's PTX
match:
  - the provided PTX was compiled with an unsupported toolchain
  - CUDA_ERROR_UNSUPPORTED_PTX_VERSION
  - cudaErrorUnsupportedPtxVersion
  - a PTX JIT compilation failed
  - CUDA_ERROR_INVALID_PTX
  - "Unsupported .version {ptx}; current version is"
cause: Kernels shipped or generated as PTX are compiled at run time, which usually fails because they came from a newer toolkit than the driver or ptxas.
steps:
  - do: Compare the driver's CUDA version with the toolkit's, including any in your conda environment.
    run: nvidia-smi | head -4; nvcc --version
changes:
  - by: user
    do: Use a toolkit no newer than the driver (in conda, pin `cuda-version`), or compile for the card's exact architecture.
    basis: suggested
sources: "https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html"
examples: "openmm.OpenMMException: Error loading CUDA module: CUDA_ERROR_UNSUPPORTED_PTX_VERSION (222)"
