title: The NAG compiler rejects calls with differing argument types
match: has data type {first...} in reference from {routine} and {second...} in reference from
cause: NAG Fortran is strict about one routine being called with different types, as MPI code without interfaces does on purpose.
changes:
  - by: user
    do: Add `-mismatch` to `FFLAGS` and `FCFLAGS`.
    basis: upstream
sources:
  - https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/docs/getting_started.rst
examples: "Error: halo.f90: Argument 1 to MPI_SEND has data type INTEGER in reference from SEND_IDS and REAL in reference from SEND_FIELD"
