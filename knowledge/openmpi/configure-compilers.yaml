title: Open MPI's configure found compilers that do not work together
match:
  - compilers are not link compatible
  - Could not run a simple Fortran program
cause: The C, C++ and Fortran compilers come from different suites or word sizes, one is missing, or its run-time library is not on `LD_LIBRARY_PATH`.
steps:
  - do: Read the failed test in `config.log`.
    run: grep -n -B30 'configure.*error' config.log | tail -60
changes:
  - by: user
    do: Load one compiler suite completely and name all three, as in `./configure CC=gcc CXX=g++ FC=gfortran`. If you need no Fortran, pass `--disable-mpi-fortran`.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/config/ompi_setup_fc.m4
  - https://github.com/open-mpi/ompi/blob/v4.1.8/config/opal_setup_cxx.m4
examples: "configure: error: C and C++ compilers are not link compatible.  Can not continue."
