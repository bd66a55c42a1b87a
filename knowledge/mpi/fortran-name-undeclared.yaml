title: The Fortran compiler does not know an MPI name
match:
  - Symbol 'mpi_{name}' at (1) has no IMPLICIT type
  - Symbol 'mpi_{name}' referenced at (1) not found in module 'mpi'
cause: The routine lacks `use mpi`, a serial build left it out, or the name is C's (`MPI_CHAR` for `MPI_CHARACTER`). With "not found in module", this MPI's `mpi` module has no interface for that routine, so it cannot stand in an `only` list.
changes:
  - by: user
    do: Add a plain `use mpi` without `only`, turn on the package's MPI build option, and compile with `mpif90`.
    basis: suggested
sources:
  - https://github.com/libnegf/libnegf/pull/52
  - https://github.com/vtsuperdarn/davitpy/issues/5
  - https://github.com/MFlowCode/MFC/pull/902
examples: "Error: Symbol 'mpi_comm_world' at (1) has no IMPLICIT type"
