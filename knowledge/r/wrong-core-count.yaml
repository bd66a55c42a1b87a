title: R starts a worker for every core of the node
symptoms:
  - detectCores reports all cores of the node, not what I requested
  - mclapply or foreach is slower on the cluster with more workers
  - R parallel job starts too many workers and overloads the node
  - R doParallel only uses one node of my job
  - R future workers all share one CPU in the batch job
  - detectCores gives all the node's cores though I asked for four
cause: "`detectCores()` counts the whole node, not your allocation, so the workers crowd onto a few cores and each takes its own memory. `mclapply` never reaches a second node."
steps:
  - do: Inside the job, compare the two counts.
    run: Rscript -e 'c(parallel::detectCores(), parallelly::availableCores())'
changes:
  - by: user
    do: Size the pool with `parallelly::availableCores()`, request one task with `--cpus-per-task`, and keep each worker to one thread.
    file: job script
    set: export OMP_NUM_THREADS=1
    basis: suggested
sources: https://github.com/CSCfi/csc-user-guide/blob/master/docs/support/tutorials/parallel-r.md
