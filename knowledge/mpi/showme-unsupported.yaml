title: The build expects Open MPI's wrapper but found another MPI's
match:
  - unrecognized command line option '--showme
  - unrecognized command-line option '--showme
cause: "`--showme` is Open MPI's option. MPICH and Intel MPI pass it on to the compiler, which rejects it."
changes:
  - by: user
    do: Load Open MPI, or change the build script to use `mpicc -show`.
    basis: suggested
sources: https://github.com/potfit/potfit/issues/59
examples: "gcc: error: unrecognized command-line option '--showme:link'"
