title: The program loaded the toolkit's stub instead of the driver
match:
  - CUDA driver is a stub library
  - CUDA_ERROR_STUB_LIBRARY
  - cudaErrorStubLibrary
  - "cuInit failed with error: 34"
cause: The toolkit's `stubs` directory is only for linking, but it is on the run-time library path.
steps:
  - do: Look for a stubs directory.
    run: echo $LD_LIBRARY_PATH | tr ':' '\n' | grep stubs; ldd {program} | grep libcuda
changes:
  - by: user
    do: Remove it from `LD_LIBRARY_PATH` and the program's rpath, and run on a GPU node.
    basis: suggested
sources: ["https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html", https://github.com/cp2k/cp2k/issues/3369]
examples: "Error 34: CUDA driver is a stub library"
