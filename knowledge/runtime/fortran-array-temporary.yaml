title: Fortran copied an array to pass it to a routine
role: harmless
match:
  - "an array temporary was created"
  - "forrtl: warning (406)"
cause: A debugging check reports a copy of a non-contiguous array. Results are right. Silence it with `-check noarg_temp_created` (Intel) or `-fcheck=all,no-array-temps` (gfortran).
sources:
  - https://github.com/gcc-mirror/gcc/blob/02183b453439daa65fc2bb205afef9428f106023/libgfortran/runtime/error.c
examples: "Fortran runtime warning: An array temporary was created"
