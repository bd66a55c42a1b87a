title: R's socket workers did not connect
match:
  - phrase: "Cluster setup failed"
    with_any: [failed to connect, makePSOCKcluster, makeCluster, makeForkCluster]
symptoms:
  - makeCluster hangs in R on the compute node
cause: The workers did not start, or did not call back in time. Too many were started, R is not on their path, or they cannot reach the main process's port.
steps:
  - do: Use `makeCluster(2, outfile = "")` to see the workers' own errors.
changes:
  - by: user
    do: Start no more workers than the job has CPUs, and give each job its own `port =`. Workers on other nodes need ssh without a password and the same R.
    basis: suggested
sources: https://github.com/wch/r-source/blob/trunk/src/library/parallel/R/snowSOCK.R
examples: "Error in makePSOCKcluster(names = spec, ...) :\n  Cluster setup failed. 31 of 64 workers failed to connect."
