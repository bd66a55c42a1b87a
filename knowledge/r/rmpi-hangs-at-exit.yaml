title: An Rmpi script finishes but the job does not end
symptoms:
  - Rmpi script finishes but the job hangs until the time limit
  - stopCluster hangs with an MPI cluster in R
  - mpi.close.Rslaves never returns under Open MPI
  - R job with doMPI or snow does not exit after the results are saved
  - Rscript under mpirun keeps running after the last line
cause: The workers are still waiting, or R quit without finalising MPI. With Open MPI, closing spawned workers can itself block while it disconnects them.
changes:
  - by: user
    do: End the script with `closeCluster(cl)` for doMPI, then `mpi.quit()`.
    basis: upstream
  - by: user
    when: "`stopCluster` or `mpi.close.Rslaves` is what hangs"
    do: Save the results first. Avoid spawning by starting all workers with srun or mpirun, through doMPI, pbdMPI or snow's `RMPISNOW`.
    basis: suggested
sources: https://github.com/CSCfi/csc-user-guide/blob/master/docs/support/tutorials/parallel-r-examples.md
