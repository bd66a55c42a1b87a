title: A static library cannot go into a shared one
match:
  - "recompile with -fPIC"
  - "recompile with -fPIE"
  - "can not be used when making a shared object"
  - "final link failed: Nonrepresentable section on output"
cause: The object or `.a` file named in the message was compiled without position-independent code.
changes:
  - by: user
    do: Rebuild that file's package with `-fPIC` (`--enable-shared`, or `-DCMAKE_POSITION_INDEPENDENT_CODE=ON`) after `make clean`, or link its `.so` instead.
    basis: reported
sources: https://github.com/ara-software/AraSim/issues/5
examples: "/usr/bin/ld: libfftw3.a(plan.o): relocation R_X86_64_32 against `.rodata' can not be used when making a shared object; recompile with -fPIC"
