title: CMake's trial compile with nvcc failed
weight: broad
match:
  - Compiling the CUDA compiler identification source file
  - The CUDA compiler identification is unknown
gives_way_to: cuda/nvcc-not-found
cause: nvcc could not build an empty program. An unsupported host compiler or architecture, or parts of two toolkits, are the usual reasons.
steps:
  - do: Try the same by hand, and paste the first error.
    run: echo 'int main(){{}}' > probe.cu && nvcc probe.cu -o probe
changes:
  - by: user
    do: Load one CUDA module and a GCC that it supports, then configure in an empty build directory.
    basis: suggested
sources: https://github.com/CESNET/GPUJPEG/issues/104
examples: 'Compiling the CUDA compiler identification source file "CMakeCUDACompilerId.cu" failed.'
