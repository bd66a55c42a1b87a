title: A BLAS or LAPACK routine was given an invalid argument
match:
  - "parameter number {number} had an illegal value"
  - "was incorrect on entry to"
cause: "A size or value is wrong: NaNs in the matrix, ranks left with no rows, or 32-bit integers passed to a 64-bit (ILP64) library or the reverse."
steps:
  - do: Look for both `lp64` and `ilp64`, or for two different BLAS libraries.
    run: ldd {program} | grep -i -e mkl -e blas -e lapack
changes:
  - by: user
    do: Link one BLAS whose integer size matches the code (`-i8` needs `ilp64`). If the build is sound, try fewer ranks and check the data for NaN.
    basis: suggested
sources: https://github.com/OpenMathLib/OpenBLAS/blob/develop/driver/others/xerbla.c
examples: "Intel MKL ERROR: Parameter 4 was incorrect on entry to DLASCL."
