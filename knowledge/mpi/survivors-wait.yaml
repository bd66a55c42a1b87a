title: One rank fails and the others keep running
symptoms:
  - one MPI rank hits an error and stops while the others wait forever
  - MPI_Abort does not kill the ranks on the other nodes
  - when a rank aborts, the remaining MPI processes carry on to the end
  - rank 0 exits on bad input but mpirun does not terminate
  - MPI job prints a fatal error and then hangs until walltime
  - a crashed rank does not bring down the rest of the MPI job
  - model blows up on one MPI task and the other tasks keep spinning
cause: The launcher ends the job only when it learns of the failure. It does not if the rank waits in `MPI_Finalize` on its error path, a wrapper script hides the exit status, srun is set to let tasks carry on, or an old MPI fails to clean up remote ranks.
steps:
  - do: Run a test in which one rank calls `MPI_Abort` and the rest sleep. If they survive, the MPI or launcher is at fault; otherwise your program's error path is.
changes:
  - by: user
    do: Call `MPI_Abort(MPI_COMM_WORLD, 1)` on errors that only some ranks see. Start Python as `python -m mpi4py script.py`, and end wrapper scripts with `exec`.
    basis: upstream
  - by: user
    when: the test's ranks survive
    do: Give srun `--kill-on-bad-exit=1`, and drop `-disable-auto-cleanup` from mpiexec. Replace an old or conda MPI with the site's newer one, and rebuild against it.
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/blob/main/doc/wiki/how_to/Fault_Tolerance.md
  - https://github.com/mpi4py/mpi4py/blob/master/docs/source/mpi4py.run.rst
