title: MPICH's configure rejects gfortran 10 or later
match:
  - will not compile files that call the same routine with arguments of different types
  - The Fortran compiler {compiler} will not compile files that call
cause: MPI's Fortran 77 interface passes different types to one routine, which gfortran refuses by default since version 10.
changes:
  - by: user
    do: Configure MPICH or MVAPICH with `FFLAGS=-fallow-argument-mismatch FCFLAGS=-fallow-argument-mismatch`, or use a current release.
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/blob/v3.4.3/configure.ac
  - https://github.com/pmodels/mpich/issues/5594
examples: "configure: error: The Fortran compiler gfortran will not compile files that call\nthe same routine with arguments of different types."
