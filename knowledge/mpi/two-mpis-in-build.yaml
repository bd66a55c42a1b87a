title: A dependency was built with a different MPI
match:
  - "libmpi.so.{version}, needed by {library...} may conflict with libmpi"
  - PETSc was configured with {mpi...} but now appears to be compiling using
  - but now appears to be compiling using a non-MPICH mpi.h
symptoms:
  - executable is linked against two different MPI libraries
  - cmake finds the wrong MPI, mixing conda and the module
  - mpicc and mpirun come from different installations
  - CMake picks up conda's MPI instead of the loaded module
  - ldd shows two different libmpi versions in my executable
cause: A library such as PETSc, HDF5 or ScaLAPACK was built with one MPI, and you are compiling with another. Even if it links, the program is likely to crash at its first MPI call.
steps:
  - do: Compare your wrapper with what the dependency uses.
    run: mpicc -show; ldd {dependency} | grep -i mpi
changes:
  - by: user
    do: Take the compiler, MPI and all parallel libraries from one toolchain, and rebuild from clean. After an MPI upgrade, rebuild the dependency too.
    basis: reported
sources:
  - https://github.com/kokkos/kokkos/issues/5704
  - https://github.com/spack/spack/issues/22591
examples: "/usr/bin/ld: warning: libmpi.so.12, needed by /opt/hdf5/lib/libhdf5.so, may conflict with libmpi.so.40"
