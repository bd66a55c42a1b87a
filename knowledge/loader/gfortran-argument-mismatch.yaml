title: gfortran 10 and later reject old Fortran habits
match:
  - "Error: Type mismatch between actual argument at (1) and actual argument at (2)"
  - "Error: Rank mismatch between actual argument at (1) and actual argument at (2)"
  - "Error: Rank mismatch in argument"
  - "Error: Type mismatch in argument"
  - "Error: BOZ literal constant at (1)"
gives_way_to: mpi/*
cause: Calling one routine with different argument types, as code with `mpif.h` does, used to be a warning and is now an error.
changes:
  - by: user
    do: Add `-fallow-argument-mismatch -fallow-invalid-boz` to `FFLAGS` and `FCFLAGS`. In new code, correct the call instead.
    basis: reported
sources:
  - https://github.com/PrincetonUniversity/STELLOPT/issues/140
examples: "Error: Rank mismatch in argument 'work' at (1) (rank-1 and scalar)"
