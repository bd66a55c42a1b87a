title: The MPI wrapper cannot find its underlying compiler
match:
  - The Open MPI wrapper compiler was unable to find the specified compiler
  - Note that this compiler was either specified at configure time
  - phrase: Unable to call the compiler
    with_any: [The failed command was]
cause: "`mpicc` and `mpifort` only call the compiler that Open MPI was built with, and that is not on your `PATH`. A name such as `x86_64-conda-linux-gnu-cc` means that conda's wrapper comes first."
steps:
  - do: See which wrapper runs, and what it calls.
    run: command -v mpicc; mpicc --showme:command; mpifort --showme:command
changes:
  - by: user
    do: Load or install that compiler, or leave the conda environment.
    basis: upstream
  - by: user
    when: the code is C; Fortran needs the original compiler
    do: Have the wrapper call another compiler.
    apply: export OMPI_CC=gcc
    basis: reproduced
    tested_on: Open MPI 5.0
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/tools/wrappers/help-opal-wrapper.txt
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/building-apps/customizing-wrappers.rst
examples: "The Open MPI wrapper compiler was unable to find the specified compiler\ngfortran in your PATH."
