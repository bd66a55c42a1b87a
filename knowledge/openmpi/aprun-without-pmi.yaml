title: This Open MPI cannot be started by aprun
match:
  - The application appears to have been direct launched using "aprun"
  - Direct launch with aprun only works when either the PMI_NO_FORK
cause: Direct launch on a Cray needs Open MPI built with the ALPS PMI library, and `PMI_NO_FORK` set.
changes:
  - by: user
    do: Launch with `mpirun`, or rebuild the program with Cray's `cc` and `ftn`. If the message names `PMI_NO_FORK`, export it as 1.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/ess/base/help-ess-base.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/pmix/cray/help-pmix-cray.txt
examples: The application appears to have been direct launched using "aprun",
