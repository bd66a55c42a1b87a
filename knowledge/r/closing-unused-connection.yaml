title: R closed a connection that the script left open
weight: warning
match: "closing unused connection {number} ("
cause: The garbage collector found an open connection that nothing refers to. A name such as `<-localhost:11432` is a worker of a cluster that was never stopped. Results are not affected, but R's connections can run out.
steps:
  - do: In R, run `showConnections(all = TRUE)` after each call of your function. A list that grows shows which call leaks.
changes:
  - by: user
    do: Follow `makeCluster` with `on.exit(stopCluster(cl), add = TRUE)`. Give every later `on.exit` in that function `add = TRUE` too, or it replaces this one. For a file, call `close(con)`.
    basis: reported
sources:
  - https://github.com/r-mailing-lists/r-sig-hpc/blob/2cd9cb97fae5fd33a7ba5aac27e730f44d4a2fa9/raw/2012-January.mbox
  - https://github.com/wch/r-source/blob/0c26529e807a9b1dd65f7324958c17bf72e1de1a/src/main/connections.c
examples: "Warning message:\nclosing unused connection 5 (<-localhost:11432)"
