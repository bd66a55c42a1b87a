title: The program was linked without the CUDA runtime
match:
  - "undefined reference to `cudaMalloc'"
  - "undefined reference to `cudaFree'"
  - "undefined reference to `cudaSetDevice'"
  - "undefined reference to `__cudaRegisterFatBinary'"
  - "undefined symbol: __cudaRegisterFatBinary"
  - "undefined reference to `__cudaPushCallConfiguration'"
  - "undefined symbol: __cudaPopCallConfiguration"
cause: nvcc adds libcudart by itself, but g++ and MPI wrappers do not. Linking an older toolkit's runtime gives the same error.
steps:
  - do: See whether the link line has `-lcudart` after the objects, from the toolkit that compiled them.
changes:
  - by: user
    do: End the link line with `-L$CUDA_HOME/lib64 -lcudart`, or link `CUDA::cudart` in CMake.
    basis: suggested
sources: [https://github.com/jefflarkin/openacc-interoperability/issues/1, https://github.com/ngimel/nccl.torch/issues/5]
examples: "solver.cpp:(.text+0x4a): undefined reference to `cudaMalloc'"
