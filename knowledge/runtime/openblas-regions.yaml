title: More threads call OpenBLAS than it was built for
match:
  - "you tried to allocate too many memory regions"
  - "precompiled NUM_THREADS exceeded"
  - "This library was built to support a maximum of"
cause: OpenBLAS has a fixed table of buffers, sized when it is built. Nodes with many cores, or threads that each call threaded BLAS, overflow it.
changes:
  - by: user
    do: Use fewer threads, or an OpenBLAS built with a larger `NUM_THREADS`.
    file: job script
    set: export OPENBLAS_NUM_THREADS=1
    basis: upstream
sources: https://github.com/OpenMathLib/OpenBLAS/blob/develop/driver/others/memory.c
examples: "BLAS : Program is Terminated. Because you tried to allocate too many memory regions."
