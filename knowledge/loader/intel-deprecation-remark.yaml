title: Intel announces the end of its classic compilers
role: harmless
match:
  - "Compiler Classic (ICC) is deprecated"
  - "Compiler Classic (ifort) is now deprecated"
cause: The compiler still works. Plan a move to `icx` and `ifx`. If the remark upsets a configure test, silence it with `-diag-disable=10441` (C) or `-diag-disable=10448` (Fortran).
sources: https://github.com/spack/spack/issues/47672
examples: "ifort: remark #10448: Intel(R) Fortran Compiler Classic (ifort) is now deprecated and will be discontinued late 2024."
