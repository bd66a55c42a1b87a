title: One-sided communication was used outside its rules
match:
  - Wrong synchronization of RMA calls
  - Target memory is not contained within the window
  - Invalid displacement argument in RMA call
  - Invalid size argument in RMA call
  - Conflicting accesses to window
  - Invalid RMA synchronization argument
  - Window flavor is not compatible with the given operation
  - "MPI_MODE_NOCHECK was specified, but the lock was not available"
  - "disp_unit argument is not positive integer"
  - "Invalid assert argument passed to MPI_Win_lock"
  - "Invalid locktype argument"
  - "Request-based RMA operation cannot be cancelled"
cause: A put, get or accumulate was made outside a fence or lock epoch, a window was freed with an epoch open, or the target lies outside the window.
changes:
  - by: user
    do: Pair every lock with an unlock and put fences round each batch. Give sizes and displacements as MPI_Aint (MPI_ADDRESS_KIND in Fortran).
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "Fatal error in MPI_Put: Wrong synchronization of RMA calls , error stack:"
