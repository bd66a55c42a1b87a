entry: openmpi/sm-btl-removed
tested_on: Open MPI 4.1
scenario: af880e981c9e
remedy: 8cb0cf65eed9
verdict: diagnosed
output: |
  --------------------------------------------------------------------------
  As of version 3.0.0, the "sm" BTL is no longer available in Open MPI.

  Efficient, high-speed same-node shared memory communication support in
  Open MPI is available in the "vader" BTL.  To use the vader BTL, you
  can re-run your job with:

      mpirun --mca btl vader,self,... your_mpi_application
  --------------------------------------------------------------------------
  --------------------------------------------------------------------------
  A requested component was not found, or was unable to be opened.  This
  means that this component is either not installed or is unable to be
  used on your system (e.g., sometimes this means that shared libraries
  that the component requires are unable to be found/loaded).  Note that
  Open MPI stopped checking at the first component that it did not find.

  Host:      node01
  Framework: btl
  Component: sm
  --------------------------------------------------------------------------
  --------------------------------------------------------------------------
  It looks like MPI_INIT failed for some reason; your parallel process is
  likely to abort.  There are many reasons that a parallel process can
  fail during MPI_INIT; some of which are due to configuration or environment
  problems.  This failure appears to be an internal failure; here's some
  additional information (which may only be relevant to an Open MPI
  developer):

    mca_bml_base_open() failed
    --> Returned "Not found" (-13) instead of "Success" (0)
  --------------------------------------------------------------------------
  [node01:00100] *** An error occurred in MPI_Init
  [node01:00100] *** reported by process [1,0]
  [node01:00100] *** on a NULL communicator
  [node01:00100] *** Unknown error
  [node01:00100] *** MPI_ERRORS_ARE_FATAL (processes in this communicator will now abort,
  [node01:00100] ***    and potentially your MPI job)
