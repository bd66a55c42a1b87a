title: Intel MPI ignores I_MPI_PMI_LIBRARY under its own mpirun
role: harmless
match: I_MPI_PMI_LIBRARY will be ignored since the hydra process manager was found
cause: That variable is only for `srun`. The warning is harmless, and a failure after it has another cause.
changes:
  - by: user
    do: To silence it, unset the variable before `mpirun`.
    file: job script
    add: unset I_MPI_PMI_LIBRARY
    basis: suggested
sources: https://github.com/hpsint/hpsint/issues/99
examples: "MPI startup(): Warning: I_MPI_PMI_LIBRARY will be ignored since the hydra process manager was found"
