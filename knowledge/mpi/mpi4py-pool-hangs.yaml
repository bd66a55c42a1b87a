title: MPIPoolExecutor cannot spawn its workers
symptoms:
  - mpi4py MPIPoolExecutor hangs or starts only one worker on the cluster
  - mpi4py futures pool gets stuck under srun
  - MPIPoolExecutor map never returns any results
  - mpi4py.futures runs tasks one at a time instead of in parallel
  - MPIPoolExecutor works on my laptop but not across nodes
cause: The pool uses `MPI_Comm_spawn`, which srun and several vendor MPIs do not support, and which needs spare slots.
changes:
  - by: user
    do: Start all the processes at once, and keep the pool under `if __name__ == "__main__"`.
    apply: mpirun -np {ranks} python -m mpi4py.futures {script}
    basis: upstream
sources:
  - https://github.com/mpi4py/mpi4py/blob/master/docs/source/mpi4py.futures.rst
  - https://github.com/mpi4py/mpi4py/issues/223
