title: The MPI wrapper cannot find its underlying compiler
match:
  - "mpicc: line {line}: {compiler}: command not found"
  - "mpicxx: line {line}: {compiler}: command not found"
  - "mpif90: line {line}: {compiler}: command not found"
  - "mpifort: line {line}: {compiler}: command not found"
  - "mpif77: line {line}: {compiler}: command not found"
gives_way_to: loader/intel-classic-removed
cause: The wrapper is a script that calls the compiler which MPI was built with, and `{compiler}` is not on your `PATH`. A name such as `x86_64-conda-linux-gnu-cc` means that conda's wrapper comes first.
steps:
  - do: See which wrapper runs, and what it calls.
    run: command -v mpicc; mpicc -show
changes:
  - by: user
    do: Load or install that compiler, or leave the conda environment.
    basis: suggested
  - by: user
    when: the code is C; Fortran needs the original compiler
    do: Have the wrapper call another compiler. For C++ the variable is `MPICH_CXX`.
    apply: export MPICH_CC=gcc
    basis: upstream
sources:
  - https://github.com/pmodels/mpich/blob/main/src/env/mpicc.txt
  - https://github.com/NVIDIA/TensorRT-LLM/issues/50
examples: "/home/alice/conda/bin/mpicc: line 301: x86_64-conda-linux-gnu-cc: command not found"
