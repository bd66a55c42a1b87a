title: OpenBLAS could not allocate its buffers
match:
  - "Memory allocation still failed after 10 retries"
  - "OpenBLAS: malloc failed in gemm_driver"
cause: OpenBLAS reserves a large buffer for each thread. On a node with many cores that exceeds a virtual memory limit.
steps:
  - do: A number here is the limit in kB.
    run: ulimit -v
changes:
  - by: user
    do: Use fewer threads, or ask for more memory.
    file: job script
    set: export OPENBLAS_NUM_THREADS=1
    basis: suggested
sources:
  - https://github.com/OpenMathLib/OpenBLAS/issues/5289
  - https://github.com/OpenMathLib/OpenBLAS/issues/295
examples: "OpenBLAS error: Memory allocation still failed after 10 retries, giving up."
