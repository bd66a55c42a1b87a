title: ROCm is not in the environment
match:
  - "error while loading shared libraries: libamdhip64.so{version}: cannot open shared object file"
  - "ImportError: libamdhip64.so{version}: cannot open shared object file"
  - "hipcc: command not found"
  - "libamdhip64.so{version}: cannot open shared object file"
  - "hip/hip_runtime.h: No such file or directory"
  - Failed to find ROCm runtime library
  - No CMAKE_HIP_COMPILER could be found
cause: No ROCm module is loaded, or its major version differs from the one that built the program.
steps:
  - do: See which versions exist.
    run: module avail rocm; ls -d /opt/rocm*
changes:
  - by: user
    do: Load the matching module for both building and running, and pass `-DCMAKE_PREFIX_PATH=$ROCM_PATH` to CMake.
    basis: suggested
sources: https://github.com/Kitware/CMake/blob/master/Modules/CMakeDetermineHIPCompiler.cmake
examples: "./md: error while loading shared libraries: libamdhip64.so.5: cannot open shared object file: No such file or directory"
