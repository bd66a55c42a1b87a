title: MPICH's configure found no working Fortran compiler
match:
  - phrase: No Fortran compiler found
    with_any: [disable-fortran]
  - phrase: No Fortran 77 compiler found
    with_any: [disable-fortran, disable-f77]
  - Could not find a usable Fortran 90 compiler
  - Incompatible Fortran and C Object File Types
  - "No Fortran 90 compiler found. If you"
  - "does not work with the selected Fortran 77 compiler"
  - "Unable to configure with Fortran support because configure could not determine"
  - "Unable to determine Fortran 90 integer kinds for MPI types"
cause: Fortran bindings are built by default, and the compiler is missing or does not match the C compiler.
changes:
  - by: user
    do: Load or install gfortran and pass `FC=gfortran`, or configure with `--disable-fortran`.
    basis: upstream
sources:
  - https://github.com/pmodels/mpich/blob/main/configure.ac
  - https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
examples: "configure: error: No Fortran compiler found. If you don't need to build any Fortran programs, you can disable Fortran support using --disable-fortran."
