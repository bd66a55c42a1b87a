title: Open MPI failed during MPI_Init
role: fallback
match:
  - There are many reasons that a parallel process can
  - It looks like MPI_INIT failed for some reason
  - It looks like orte_init failed for some reason
  - It looks like opal_init failed for some reason
  - It looks like MPI runtime init failed for some reason
  - It looks like "prte_init()" failed for some reason
  - "ompi_mpi_init: ompi_rte_init failed"
  - orte_ess_init failed
  - An error occurred in MPI_Init
  - Local abort before MPI_INIT completed
  - An error occurred in MPI_Init_thread
  - "ompi_mpi_init: orte_init failed"
  - instead of ORTE_SUCCESS
  - instead of OPAL_SUCCESS
  - instead of PRTE_SUCCESS
  - phrase: PML add procs failed
    with_any: [Returned]
cause: Start-up failed before your code ran. The specific reason is usually printed above; commonly the launcher and the library come from different installations, or the network or temporary directory is unusable.
steps:
  - do: Check that the launcher and the library share a prefix.
    run: command -v mpirun; ldd {program} | grep libmpi
  - do: Try without the fast network. Success points at the fabric's settings.
    run: mpirun -np 2 --mca pml ob1 --mca btl self,tcp {program}
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/runtime/help-mpi-runtime.txt
examples: "*** An error occurred in MPI_Init\n*** on a NULL communicator"
