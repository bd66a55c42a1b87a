title: Kokkos with CUDA needs nvcc_wrapper or Clang
match: Invalid compiler for CUDA. The compiler must be nvcc_wrapper
cause: Kokkos compiles ordinary C++ files for the GPU, which the chosen host compiler cannot do.
changes:
  - by: user
    do: Load a CUDA module, and configure in an empty directory with `-DCMAKE_CXX_COMPILER` set to Kokkos's `bin/nvcc_wrapper`.
    basis: upstream
sources: https://github.com/kokkos/kokkos/blob/develop/cmake/kokkos_test_cxx_std.cmake
examples: "Invalid compiler for CUDA. The compiler must be nvcc_wrapper or Clang or use kokkos_launch_compiler, but compiler ID was GNU"
