title: A Fortran program stopped with a run-time error
role: fallback
match:
  - "Fortran runtime error"
  - "Error termination. Backtrace"
  - "UNRECOVERABLE library error"
  - phrase: "In source file {file}, at line number"
    with_any: [FIO-F, PGFIO]
cause: The Fortran library, not the cluster, stopped the program. The lines around this one give the reason, the source line, and any file involved.
steps:
  - do: Check the input file that it names. Rebuild with `-g -fbacktrace -fcheck=all` for a readable trace. For Cray's numbered messages, run `explain lib-NNNN`.
sources:
  - https://github.com/gcc-mirror/gcc/blob/02183b453439daa65fc2bb205afef9428f106023/libgfortran/runtime/error.c
  - https://github.com/ExtremeFLOW/neko/issues/2500
examples: "lib-4425 : UNRECOVERABLE library error"
