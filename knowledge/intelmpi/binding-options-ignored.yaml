title: Intel MPI ignores the binding options given to mpirun
weight: warning
match: -binding/-bind-to/-map-by/-membind are not supported and will be ignored
cause: This release of Intel MPI does not take these options and pins ranks by its own variables, so the layout that you asked for is not applied.
steps:
  - do: Rerun with `I_MPI_DEBUG=4` to print each rank's CPUs.
changes:
  - by: user
    do: Drop the options, and set the ranks on a node with `-ppn`.
    file: job script
    set: export I_MPI_PIN_DOMAIN={domain}
    values: {domain: "core, omp, numa or socket"}
    basis: suggested
sources: https://github.com/hpcleuven/VscDocumentation/blob/master/source/compute/software/developing_software/hybrid_mpi_openmp_programs.rst
examples: "[mpiexec@cn01] Options -binding/-bind-to/-map-by/-membind are not supported and will be ignored."
