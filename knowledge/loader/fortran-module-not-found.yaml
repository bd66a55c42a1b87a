title: The Fortran compiler cannot find a module file
match:
  - "Cannot open module file"
  - "Can't open module file"
  - "Error in opening the compiled module file"
  - "Unable to open MODULE file"
unless: [mpi.mod, mpi_f08.mod, "Check INCLUDE paths. [MPI"]
cause: A `.mod` file is not on the include path, or is not built yet because an earlier file failed or `make -j` ran out of order.
steps:
  - do: Build serially and read the first error.
    run: make clean; make -j1
changes:
  - by: user
    do: For a library's module, load the build made with your compiler and add `-I` with its directory (`nf-config --fflags` for netCDF).
    basis: suggested
sources: https://github.com/cp2k/cp2k/issues/2326
examples: "Fatal Error: Cannot open module file 'netcdf.mod' for reading at (1): No such file or directory"
