title: A rank ended without calling MPI_Finalize
weight: ending
match:
  - phrase: has exited due to process rank {rank} with PID
    unless: calling "abort"
  - exiting improperly. There are {count} reasons this could occur
  - exiting without calling "finalize"
  - this process called "init", but exited without calling "finalize"
  - this process did not call "init" before exiting, but others
symptoms:
  - program finishes correctly but mpirun returns a nonzero exit code
  - mpirun reports failure at the end although the results are complete
  - mpirun kills the other ranks when the first one finishes early
  - simulation completes but mpirun exits with code 1 and the workflow marks it failed
cause: One rank left early, through `exit`, `STOP`, a return or an error path, while the others were still in MPI. If the results are complete, the program merely lacks its final `MPI_Finalize`.
steps:
  - do: Look above this block and in the program's log for why that rank stopped. Bad input and missing files are the usual reasons.
changes:
  - by: user
    do: Mend that error. In your own code, have every rank call `MPI_Finalize` before exiting, and use `MPI_Abort` for errors.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/orte/tools/orterun/help-orterun.txt
examples: "mpirun has exited due to process rank 2 with PID 8810 on\nnode cn04 exiting improperly. There are three reasons this could occur:"
