title: A process of an R socket cluster has died
weight: ending
match:
  - phrase: "error reading from connection"
    with_any: [unserialize, recvData, socklist]
  - phrase: "error writing to connection"
    with_any: [serialize, sendData, socklist]
cause: The R process at the other end of the socket is gone. Often a worker ran out of memory, since each holds its own copy of the data. In a worker's log, it means that the main process ended first.
steps:
  - do: Create the cluster with `makeCluster(n, outfile = "")` and run again. A worker that fails by itself now prints why; one that vanishes silently was killed.
  - do: Under Slurm, see whether the job reached its memory limit. `OUT_OF_MEMORY`, or a `MaxRSS` near `ReqMem`, says that it did.
    run: sacct -j {job} -o JobID,State,MaxRSS,ReqMem
changes:
  - by: user
    when: memory ran out
    do: Start fewer workers, or ask for more memory. Do not size the cluster with `detectCores()`, which counts the whole node.
    basis: suggested
sources:
  - https://github.com/ghm17/LOGODetect/issues/25
  - https://github.com/ropensci/drake/issues/925
examples:
  - "Error in unserialize(node$con) : error reading from connection\nExecution halted"
  - "Error in serialize(data, node$con) : error writing to connection"
