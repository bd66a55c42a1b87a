title: The build could not work out which GPU to compile for
match:
  - Failed to detect a default CUDA architecture
  - CMAKE_CUDA_ARCHITECTURES must be non-empty if set
  - CMAKE_CUDA_ARCHITECTURES must be valid if set
  - CUDA enabled but no NVIDIA GPU architecture currently enabled
  - phrase: "IndexError: list index out of range"
    with_any: [_get_cuda_arch_flags]
cause: Detection needs a working nvcc and often a GPU, which login nodes and container builds lack.
steps:
  - do: Check that nvcc runs, and get the number on a GPU node.
    run: nvcc --version; nvidia-smi --query-gpu=compute_cap --format=csv
changes:
  - by: user
    do: Name it. For an A100 that is `-DCMAKE_CUDA_ARCHITECTURES=80`, `-DKokkos_ARCH_AMPERE80=ON` or `TORCH_CUDA_ARCH_LIST=8.0`.
    basis: suggested
sources: [https://github.com/kokkos/kokkos/blob/develop/cmake/kokkos_arch.cmake, https://github.com/NVlabs/tiny-cuda-nn/issues/109]
examples: "CMake Error: Failed to detect a default CUDA architecture."
