title: Clang finds no usable C++ standard library
match: Cannot find a working standard library
cause: Clang, ROCm's included, borrows the headers of the newest GCC that it finds, and that GCC's C++ development files are not installed.
steps:
  - do: See which GCC is selected.
    run: clang++ -v
changes:
  - by: admin
    do: Install that GCC's C++ library headers, for example `libstdc++-12-dev` on Ubuntu 22.04.
    basis: upstream
  - by: user
    do: Load a GCC module and point Clang at it with `--gcc-toolchain=DIRECTORY`.
    basis: suggested
sources:
  - https://github.com/gromacs/gromacs/blob/main/docs/user-guide/known-issues.rst
examples: "CMake Error: Cannot find a working standard library"
