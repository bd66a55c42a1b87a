title: Output from MPI ranks is late, missing or interleaved
symptoms:
  - prints from my MPI ranks only appear at the end of the run or out of order
  - output lines of different MPI processes are mixed together even with a barrier
  - stdout from mpirun is garbled and interleaved between ranks
  - mpi4py print shows nothing until the script ends
  - printf from some MPI ranks never appears
  - MPI output is buffered when redirected to a file
  - print statements of my Fortran MPI code only appear when it has finished
cause: Each rank buffers its output, and the launcher forwards the streams independently. A barrier does not order them, and a crash loses what was buffered.
changes:
  - by: user
    do: Flush after writing (`python -u`, `fflush`), label lines with `mpirun --tag-output` or `srun --label`, or write one file for each rank.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/man-openmpi/man1/mpirun.1.rst
