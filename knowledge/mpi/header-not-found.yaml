title: The compiler cannot find mpi.h
match:
  - "mpi.h: No such file or directory"
  - "'mpi.h' file not found"
  - cannot open source file "mpi.h"
cause: The code is being compiled with a plain compiler, not the MPI wrapper, or no MPI development files are loaded.
steps:
  - do: This prints the wrapper's include flags. If it is not found, load an MPI module or install `libopenmpi-dev` or `openmpi-devel`.
    run: mpicc -show
changes:
  - by: user
    do: Build with the wrappers, also for `pip install`. For nvcc, add `-ccbin mpicxx`; in CMake, link the target to `MPI::MPI_C` or `MPI::MPI_CXX`.
    apply: export CC=mpicc CXX=mpicxx
    basis: reproduced
    tested_on: Open MPI 5.0
sources:
  - https://github.com/hypre-space/hypre/issues/746
  - https://github.com/h5py/h5py/issues/2121
examples: "hello.c:1:10: fatal error: mpi.h: No such file or directory"
