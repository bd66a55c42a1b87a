title: This Open MPI was built without Fortran
match:
  - this installation of Open MPI was not compiled with
  - No underlying compiler was specified in the wrapper compiler data file
  - MPI Fortran bindings requested, but no suitable Fortran compiler found
  - Cannot build requested Fortran bindings
symptoms:
  - Open MPI built fine but there is no mpi.mod and mpif90 does not work
  - mpi_f08 module is missing from my Open MPI installation
cause: No working Fortran compiler was found when Open MPI was configured, so `mpifort` is an empty shell.
steps:
  - do: See which bindings exist.
    run: ompi_info | grep -i fort
changes:
  - by: user
    do: Load a build that has Fortran, or install the compiler and rebuild with `./configure FC=gfortran`.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/tools/wrappers/help-opal-wrapper.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/config/ompi_setup_mpi_fortran.m4
examples: "No underlying compiler was specified in the wrapper compiler data file\n(e.g., mpicc-wrapper-data.txt)"
