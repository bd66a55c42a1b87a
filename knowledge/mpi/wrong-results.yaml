title: An MPI program gives wrong data with no error
symptoms:
  - MPI_Allreduce or MPI_Reduce returns a wrong result with no error
  - received MPI buffer contains garbage or zeros
  - code gives correct answers with MPICH but incorrect with Open MPI
  - parallel run produces NaN on several nodes while serial is correct
  - data is silently corrupted in MPI_Bcast or MPI_Gather of large arrays
  - CUDA-aware MPI receives stale or wrong values
  - allreduce sum is wrong with HPC-X or hcoll, right with another MPI
  - results are completely different in parallel than in serial
  - MPI_Reduce with MPI_IN_PLACE gives zeros in Fortran
  - solver converges on some rank counts and diverges to NaN on others
cause: Usually the program reuses a buffer before a non-blocking call has finished, passes a datatype or count that does not fit the array, or sends from a GPU before its kernel is done. Another MPI or rank count only exposes it. Library bugs in collectives are rarer.
steps:
  - do: Differences in the last digits are only rounding. For larger ones, build with bounds checks and run the smallest case that fails. Check that 64-bit integer flags match the MPI build.
  - do: With Open MPI, run on its plainest components. Right answers now point to the library, or to a race in the program.
    run: mpirun --mca pml ob1 --mca btl self,vader,tcp --mca coll ^hcoll,ucc,han --mca op ^avx {program}
changes:
  - by: user
    do: Wait for requests before touching their buffers, synchronise the GPU stream before sending, and pass only contiguous arrays to non-blocking calls.
    basis: suggested
  - by: user
    when: the plain components give the right answer
    do: Add them back one at a time, leave out the faulty one, and try the newest release.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/issues/10521
  - https://github.com/open-mpi/ompi/blob/main/docs/release-notes/changelog/v4.1.x.rst
