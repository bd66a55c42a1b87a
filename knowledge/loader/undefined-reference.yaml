title: The link line lacks a library or has it in the wrong order
weight: broad
match:
  - "undefined reference to `{symbol}'"
  - "DSO missing from command line"
  - "ld.lld: error: undefined symbol"
  - "not found (try using -rpath or -rpath-link)"
cause: No object or library on the link line defines the symbol. Its library is missing, stands before the code that uses it, or was built with another compiler.
steps:
  - do: See whether the library that should define it does (`T`), with the same spelling and underscores.
    run: nm -A {library} | grep -i {symbol}
changes:
  - by: user
    do: Add its `-l` option after the object files. Load libraries built with your compiler, and run `make clean` after changing modules.
    basis: suggested
sources: https://github.com/NOAA-EMC/hpc-stack/issues/193
examples: "main.c:(.text+0x2a): undefined reference to `gsl_rng_alloc'"
