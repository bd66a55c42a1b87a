title: A Python exception on one rank hangs the whole job
symptoms:
  - mpi4py job hangs until the time limit after one rank prints a traceback
  - python exception in one MPI process does not stop the other ranks
  - one mpi4py rank raises an error and the rest wait forever
  - sys.exit on one rank leaves mpirun hanging
  - python MPI job keeps burning hours after a worker failed
cause: The failed rank waits in `MPI_Finalize` while the others wait for its messages.
changes:
  - by: user
    do: Run the script through mpi4py, which aborts all ranks on an uncaught exception.
    apply: mpirun python -m mpi4py {script}
    basis: upstream
sources: https://github.com/mpi4py/mpi4py/blob/master/docs/source/mpi4py.run.rst
