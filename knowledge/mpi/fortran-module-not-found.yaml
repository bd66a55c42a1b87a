title: The Fortran compiler cannot find mpi.mod or mpif.h
match:
  - open module file 'mpi.mod'
  - open module file 'mpi_f08.mod'
  - open included file 'mpif.h'
  - open included file 'mpif-config.h'
  - Cannot open include file 'mpif.h'
  - "mpif.h: No such file or directory"
  - Error in opening the compiled module file. Check INCLUDE paths. [MPI]
cause: The plain compiler is being used instead of the wrapper, or this MPI has no Fortran bindings for it. Open MPI keeps `mpi.mod` in `lib`, so adding only `include` is not enough.
steps:
  - do: See the wrapper's compiler and paths.
    run: mpif90 -show
changes:
  - by: user
    do: Load the MPI module built for your compiler, and compile with `mpif90` (`mpiifx` for Intel, `ftn` on Cray) from a clean build directory.
    apply: export FC=mpif90
    basis: reproduced
    tested_on: Open MPI 5.0
sources:
  - https://github.com/usgs/landslides-trigrs/issues/4
  - https://github.com/NOAA-EMC/WW3/issues/1532
  - https://github.com/SPECFEM/specfem3d/issues/1437
examples: "Fatal Error: Cannot open module file 'mpi.mod' for reading at (1): No such file or directory"
