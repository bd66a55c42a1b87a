title: A configure script cannot build with MPI
weight: broad
match:
  - MPI compiler requested, but could not use MPI
  - phrase: checking for function MPI_Init in -lmpich... no
    with_any: ["configure: error"]
  - phrase: checking for mpicc... no
    with_any: ["configure: error"]
cause: No MPI wrapper is on the `PATH`, or it cannot link a test program. On Fedora and RHEL, the packaged MPI needs its module loaded.
steps:
  - do: Check the wrapper, then read the failed command in `config.log`.
    run: mpicc -show
changes:
  - by: user
    do: Load an MPI module, and name the wrappers.
    apply: ./configure CC=mpicc CXX=mpicxx FC=mpif90
    basis: suggested
sources:
  - https://github.com/VI4IO/io-500-dev/issues/80
  - https://github.com/openwall/john/issues/3123
examples: "configure: error: MPI compiler requested, but could not use MPI."
