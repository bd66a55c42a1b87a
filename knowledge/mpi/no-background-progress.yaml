title: Non-blocking or one-sided calls advance only inside MPI calls
symptoms:
  - MPI_Isend does not overlap communication with computation
  - nonblocking message only arrives once the sender calls MPI_Wait
  - MPI_Get or MPI_Put blocks until the target makes an MPI call
  - one-sided RMA hangs in MPI_Win_lock or MPI_Win_flush
  - MPI_Iallreduce makes no progress in the background
  - passive target RMA is very slow across nodes
cause: Most MPI libraries move data only while a process is inside MPI. A large send, a lock or a get then waits until its peer stops computing and calls MPI again.
changes:
  - by: user
    do: Post receives early, and call `MPI_Test` or `MPI_Iprobe` regularly during long computations, also on the target of one-sided calls.
    basis: suggested
  - by: user
    when: it is MPICH or a derivative, and each rank has a spare core
    do: Start a progress thread. Intel MPI calls this `I_MPI_ASYNC_PROGRESS`.
    file: job script
    set: export MPIR_CVAR_ASYNC_PROGRESS=1
    basis: suggested
  - by: user
    when: a window call in Open MPI never returns
    do: Try the other one-sided component, `--mca osc ucx` or `--mca osc ^ucx`, and the newest release.
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/issues/5565
  - https://github.com/open-mpi/ompi/issues/7631
  - https://github.com/open-mpi/ompi/issues/10559
