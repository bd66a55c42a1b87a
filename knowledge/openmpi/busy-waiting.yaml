title: Waiting ranks use a whole core
symptoms:
  - Open MPI processes use 100 percent CPU while they are only waiting in MPI_Recv or a barrier
  - idle MPI workers each burn a full core with nothing to do
  - blocking MPI receive spins the CPU instead of sleeping
  - MPI ranks show full CPU load while rank 0 does serial work
  - MPI_Barrier busy waits and starves my other threads
cause: This is by design. Open MPI polls for messages to keep latency low, so a waiting rank looks fully busy.
changes:
  - by: user
    do: Let waiting ranks yield to other work; they still show as busy. To truly sleep, loop over `MPI_Iprobe` with a short pause.
    file: job script
    set: export OMPI_MCA_mpi_yield_when_idle=1
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/launching-apps/scheduling.rst
  - https://www.open-mpi.org/community/lists/users/2009/04/9017.php
