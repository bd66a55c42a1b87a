title: The classic Intel compilers are not available
match:
  - "ifort: command not found"
  - "icc: command not found"
  - "icpc: command not found"
  - "ifx: command not found"
cause: "The compiler's module is not loaded (Intel MPI's alone is not enough), or the release lacks it: oneAPI 2024 dropped `icc` and `icpc`, and 2025 dropped `ifort`."
steps:
  - do: See which are present.
    run: which icx icpx ifx icc ifort
changes:
  - by: user
    do: Load the compiler module and build with `icx`, `icpx` and `ifx` (`mpiicx`, `mpiicpx`, `mpiifx`). To keep the old wrapper names, set these.
    apply: export I_MPI_CC=icx I_MPI_CXX=icpx I_MPI_F90=ifx
    basis: suggested
sources: https://github.com/fortran-lang/fpm/issues/1090
examples: "/opt/intel/oneapi/mpi/2021.15/bin/mpiifx: line 715: ifort: command not found"
