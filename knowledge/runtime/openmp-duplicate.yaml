title: Two OpenMP runtimes are loaded in one process
match:
  - "Initializing {library}, but found {other} already initialized"
  - "multiple copies of the OpenMP runtime have been linked"
  - "Found Intel OpenMP ('libiomp') and LLVM OpenMP"
cause: Two packages each bring their own OpenMP library, typically MKL's `libiomp5` and a wheel's `libomp`.
steps:
  - do: See which copies are loaded.
    run: LD_DEBUG=libs {command} 2>&1 | grep 'calling init.*omp'
changes:
  - by: user
    do: Rebuild the environment from one source, such as conda-forge alone or with `nomkl`. For your own code, link with one compiler's OpenMP. `KMP_DUPLICATE_LIB_OK=TRUE` hides the check and can give wrong results.
    basis: suggested
sources: https://github.com/cytham/nanovar/issues/12
examples: "OMP: Error #15: Initializing libiomp5.so, but found libomp.so already initialized."
