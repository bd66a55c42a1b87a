title: MKL cannot load its CPU-specific library
match:
  - "MKL FATAL ERROR: Cannot load"
  - "oneMKL FATAL ERROR: Cannot load"
  - "MKL FATAL ERROR: Error on loading function"
  - "INTEL MKL ERROR: {library}: undefined symbol"
  - "Cannot load libmkl_{cpu} or libmkl_def"
cause: MKL opens further libraries at run time. They are missing, come from a second MKL (a module beside conda's), or cannot see the core library's symbols.
steps:
  - do: All of these should come from one directory.
    run: LD_DEBUG=libs {command} 2>&1 | grep 'calling init.*mkl'
changes:
  - by: user
    do: "Keep one MKL: unload the module or reinstall conda's `mkl`. Link your own extensions with `-lmkl_rt`."
    basis: suggested
  - by: user
    do: Or preload the core libraries of the MKL module. This pair runs MKL on one thread.
    file: job script
    add: export LD_PRELOAD=$MKLROOT/lib/intel64/libmkl_core.so:$MKLROOT/lib/intel64/libmkl_sequential.so
    basis: reported
sources:
  - https://github.com/coreylynch/async-rl/issues/13
  - https://github.com/ContinuumIO/anaconda-issues/issues/698
examples: "Intel MKL FATAL ERROR: Cannot load libmkl_avx512.so or libmkl_def.so."
