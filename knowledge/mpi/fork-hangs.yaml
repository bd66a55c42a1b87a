title: An MPI rank hangs or crashes when it starts a child process
symptoms:
  - MPI rank hangs when it calls system, popen or fork
  - python multiprocessing deadlocks after importing mpi4py
  - subprocess started from an MPI process never returns
  - MPI program crashes after forking a child on InfiniBand
  - calling an external program from MPI ranks freezes the job
cause: A forked child inherits registered network memory and the launcher's variables. That can break the transport, and a child that loads MPI tries to join the parent's job.
changes:
  - by: user
    do: Start helpers before `MPI_Init`, or from the job script. In Python, use the `spawn` start method and keep `from mpi4py import MPI` out of the children.
    basis: suggested
  - by: user
    when: the child is itself an MPI program
    do: Launch it from a driver that has not initialised MPI.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/main/docs/tuning-apps/fork-system-popen.rst
