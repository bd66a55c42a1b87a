title: CMake cannot find a working MPI
weight: broad
match:
  - "Could NOT find MPI (missing:"
  - "Could NOT find MPI_C (missing:"
  - "Could NOT find MPI_CXX (missing:"
  - "Could NOT find MPI_Fortran (missing:"
symptoms:
  - CMake does not detect MPI although the module is loaded
  - FindMPI finds C but not the Fortran bindings
cause: Missing `LIB_NAMES` or `HEADER_DIR` means that no wrapper was found. A missing `WORKS` alone means that the test program did not build, usually because CMake's compiler is not the one that MPI was built with, or conda's MPI got in the way.
steps:
  - do: Check that the wrappers exist and which compilers they call.
    run: type -a mpicc mpif90; mpicc -show; mpif90 -show
changes:
  - by: user
    do: Load matching compiler and MPI modules (or install `libopenmpi-dev`), and configure in a new build directory, since CMake caches the failure. Do not use sudo, which drops your `PATH`.
    apply: cmake -S . -B build-mpi -DMPI_C_COMPILER=mpicc -DMPI_CXX_COMPILER=mpicxx -DMPI_Fortran_COMPILER=mpif90
    basis: suggested
sources:
  - https://github.com/FEniCS/dolfinx/issues/478
  - https://github.com/NVIDIA/cuDecomp/issues/117
examples: "-- Could NOT find MPI_CXX (missing: MPI_CXX_WORKS)"
