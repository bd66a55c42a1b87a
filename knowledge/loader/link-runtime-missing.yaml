title: The compiler's OpenMP, Fortran or C++ runtime is not linked
match:
  - "undefined reference to `GOMP_{name}'"
  - "undefined reference to `omp_get_{name}'"
  - "undefined reference to `__kmpc_{name}'"
  - "undefined reference to `_gfortran_{name}'"
  - "undefined reference to `for_write_seq_{name}'"
  - "undefined reference to `_intel_fast_{name}'"
  - "undefined reference to `__svml_{name}'"
  - "undefined reference to `__gxx_personality_v0'"
cause: Some objects need a compiler's own library, and the final link used another driver or left out the OpenMP flag. `GOMP_` and `_gfortran_` come from GCC; `__kmpc_`, `for_` and `__svml_` from Intel.
changes:
  - by: user
    do: Build everything with one compiler family, and pass `-fopenmp` (Intel `-qopenmp`) when linking too. For mixed languages add `-lgfortran`, `-lifcore` or `-lstdc++`.
    basis: suggested
sources:
  - https://github.com/UCL-ARC/mkdocs-rc-docs/blob/master/mkdocs-project-dir/docs/Software_Guides/Installing_Software.md
  - https://github.com/wch/r-source/blob/trunk/doc/manual/R-exts.texi
examples: "loop.c:(.text+0x4c): undefined reference to `GOMP_parallel'"
