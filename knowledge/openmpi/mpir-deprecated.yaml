title: A debugger attached through the old MPIR interface
role: harmless
match:
  - Open MPI has detected that you have attached a debugger to this MPI
  - Open MPI has deprecated the "MPIR" debugger
cause: It works in version 4. The notice warns that version 5 needs a debugger with PMIx support.
changes:
  - by: user
    do: Hide the notice.
    file: job script
    set: export OMPI_MPIR_DO_NOT_WARN=1
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/orte/orted/help-orted.txt
examples: Open MPI has detected that you have attached a debugger to this MPI
