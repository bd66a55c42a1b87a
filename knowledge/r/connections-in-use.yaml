title: R has run out of connections
match:
  - phrase: "all connections are in use"
    with_any: [socketConnection, socketAccept, makeCluster, textConnection, gzfile]
  - "parallel PSOCK nodes. Each node needs one connection"
symptoms:
  - R cannot start more than about 125 parallel workers
cause: An R session has 128 connections by default, three of them taken, and each socket worker needs one. A large node, or clusters that were never stopped, use them up.
steps:
  - do: In R, run `showConnections(all = TRUE)`. Many old sockets mean clusters that were not stopped.
changes:
  - by: user
    do: Start at most 125 workers, and call `stopCluster(cl)` before making another cluster.
    basis: suggested
  - by: user
    since: "4.4"
    do: Start R with a higher limit.
    values: {script: your R script}
    apply: Rscript --max-connections=512 {script}
    basis: upstream
sources:
  - https://rdrr.io/cran/parallelly/man/availableConnections.html
  - https://github.com/futureverse/parallelly/issues/91
examples: 'Error in socketConnection("localhost", port = 11402) : all connections are in use'
