title: An MPI job stops making progress
symptoms:
  - MPI job hangs in the middle of the run with all ranks at 100 percent CPU and no more output
  - MPI program gets stuck in MPI_Allreduce, MPI_Bcast or MPI_Barrier and never returns
cause: Waiting ranks spin, so a deadlock looks busy. Usually one rank skipped a collective, called them in another order, or is stuck on a file system or a sick node.
steps:
  - do: Take a backtrace of several ranks. The one that is somewhere else than the rest is the culprit.
    run: gdb -batch -ex bt -p {pid}
changes:
  - by: user
    do: Make every rank call the same collectives in the same order, with matching counts. If they already do, try other nodes, and with Open MPI `--mca coll ^hcoll,ucc`.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/app-debug/serial-debug.rst
