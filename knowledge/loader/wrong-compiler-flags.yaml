title: The build passes one compiler's options to another
match:
  - "gfortran: error: unrecognized command line option"
  - "gcc: error: unrecognized command line option '-qopenmp'"
  - "gcc: error: language Host not recognized"
  - phrase: "Error-Unknown switch"
    with_any: [nvc-, "nvc++", nvfortran, pgcc, "pgc++", pgf90, pgf95, pgfortran]
cause: "The makefile is set for another compiler, or the MPI wrapper calls a different one than you think: Intel MPI's `mpif90` runs gfortran. An older release may also lack the option, as gfortran 9 lacks `-fallow-argument-mismatch`."
steps:
  - do: See which compiler the wrapper runs.
    run: mpif90 --version
changes:
  - by: user
    do: Choose the build's settings for that compiler, or use the matching wrapper (`mpiifx` or `mpiifort` for Intel).
    basis: suggested
sources: https://github.com/sccn/amica/issues/49
examples: "gfortran: error: unrecognized command-line option '-qopenmp'; did you mean '-fopenmp'?"
