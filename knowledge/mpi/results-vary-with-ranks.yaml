title: Results change slightly with the number of ranks
symptoms:
  - MPI_Allreduce sum gives slightly different results with different numbers of processes
  - MPI results are not bitwise reproducible between runs
  - answer differs in the last digits when I change the MPI rank count
  - simulation diverges slowly between runs on different numbers of cores
  - floating point reduction is not deterministic across nodes or MPI versions
  - total energy is slightly different with another number of MPI procs
cause: Floating-point sums depend on their order, which MPI may change with the rank count and layout. Differences in the last digits are normal; large ones point at a race or uninitialised data.
changes:
  - by: user
    do: Compare with a tolerance, or gather the terms and add them in a fixed order.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/man-openmpi/man3/MPI_Reduce.3.rst
