title: Intel MPI ignores other launchers' binding options
weight: warning
match: -binding/-bind-to/-map-by/-membind are not supported and will be ignored
cause: These options belong to MPICH and Open MPI. Intel MPI pins ranks by its own variables, so the layout that you asked for is not applied.
steps:
  - do: Rerun with `I_MPI_DEBUG=4` to print each rank's CPUs.
changes:
  - by: user
    do: Drop the options, and set the ranks on a node with `-ppn`.
    file: job script
    set: export I_MPI_PIN_DOMAIN={domain}
    values: {domain: "core, omp, numa or socket"}
    basis: suggested
sources: https://pypi.org/project/impi-rt/
examples: "[mpiexec@cn01] Options -binding/-bind-to/-map-by/-membind are not supported and will be ignored."
