title: gfortran 10 or later rejects MPI calls with differing buffer types
match:
  - phrase: "Error: Type mismatch between actual argument at (1) and actual argument at (2)"
    with_any: [call MPI]
  - phrase: "Error: Rank mismatch between actual argument at (1) and actual argument at (2)"
    with_any: [call MPI]
cause: With `include 'mpif.h'`, MPI routines have no interface, and gfortran now refuses one routine being called with different types in a file.
changes:
  - by: user
    do: Add `-fallow-argument-mismatch` to the Fortran flags, which turns it into a warning.
    apply: export FFLAGS="$FFLAGS -fallow-argument-mismatch" FCFLAGS="$FCFLAGS -fallow-argument-mismatch"
    basis: reproduced
    tested_on: Open MPI 5.0
  - by: user
    do: For a lasting fix, replace the include with `use mpi` or `use mpi_f08`.
    basis: reported
sources:
  - https://github.com/PrincetonUniversity/EDIPIC-2D/issues/13
  - https://github.com/merzlab/QUICK/issues/54
examples: "41 | call MPI_BCAST(dt,1,MPI_REAL8,0,comm,ierr)\nError: Type mismatch between actual argument at (1) and actual argument at (2) (REAL(8)/INTEGER(4))."
