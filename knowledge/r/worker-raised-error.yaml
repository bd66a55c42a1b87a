title: Your R function raised an error on a worker
role: fallback
match:
  - "nodes produced errors; first error"
  - "one node produced an error"
  - "scheduled cores encountered errors in user code"
  - "encountered errors in user code, all values of the jobs will be affected"
  - "encountered error in user code, all values of the job will be affected"
symptoms:
  - mclapply returns an error for every nth element, where n is the number of cores
cause: The cluster works, but the function failed for at least one input. `mclapply` then marks every input of that core as failed, including the good ones.
steps:
  - do: Read the worker's message. It follows "first error"; after `mclapply`, print `Filter(function(r) inherits(r, "try-error"), result)`.
changes:
  - by: user
    do: Wrap the function's body in `tryCatch(..., error = function(e) e)` to see which inputs fail, then run one of them without the workers.
    basis: suggested
sources:
  - https://github.com/wch/r-source/blob/0c26529e807a9b1dd65f7324958c17bf72e1de1a/src/library/parallel/man/unix/mclapply.Rd
  - https://github.com/wch/r-source/blob/0c26529e807a9b1dd65f7324958c17bf72e1de1a/src/library/parallel/R/snow.R
examples:
  - "Error in checkForRemoteErrors(val) :\n  4 nodes produced errors; first error: subscript out of bounds"
  - "In mclapply(files, fit_one, mc.cores = 8) :\n  all scheduled cores encountered errors in user code"
