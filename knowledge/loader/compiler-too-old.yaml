title: The compiler is too old for this code
match:
  - "unrecognized command line option '-std=c++{year}'"
  - "unrecognized command line option '-std=gnu++{year}'"
  - "bad value ({cpu}) for -march= switch"
  - "fatal error: filesystem: No such file or directory"
  - "requires the language dialect \"CXX{year}\""
  - "This file requires compiler and library support for the ISO C++ 2011 standard"
  - "standard requested but CXX{year} is not defined"
  - "flag is not supported with the configured host compiler"
cause: The build uses the operating system's old GCC. CMake picks `/usr/bin/c++` even with a newer module loaded, and Intel and NVIDIA compilers take their headers from the GCC on `PATH`.
steps:
  - do: Compare the two versions.
    run: c++ --version; g++ --version
changes:
  - by: user
    do: Load a newer `gcc` module, name it, and configure in an empty build directory.
    apply: export CC=gcc CXX=g++ FC=gfortran
    basis: suggested
  - by: user
    when: "the compiler is recent"
    do: "The build may not ask for the standard that the code needs. Add `-std=c++17` (or the one named) to `CXXFLAGS`, or set `CMAKE_CXX_STANDARD`."
    basis: suggested
sources:
  - https://github.com/Kitware/CMake/blob/master/Help/envvar/CXX.rst
  - https://github.com/northeastern-rc/rc-public-documentation/blob/master/docs/source/faqs-new.md
  - https://github.com/argonne-lcf/user-guides/blob/main/docs/polaris/compiling-and-linking/nvidia-compiler-polaris.md
examples:
  - "g++: error: unrecognized command line option '-std=c++17'"
  - "Error: C++17 standard requested but CXX17 is not defined"
  - "nvcc warning : The -std=c++17 flag is not supported with the configured host compiler. Flag will be ignored."
