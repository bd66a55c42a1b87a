title: R cannot listen on the port for its workers
match:
  - "creation of server socket failed: port {port} cannot be opened"
  - phrase: "port {port} cannot be opened"
    with_any: [socketConnection, serverSocket, makeCluster, sfInit]
cause: Another process on the node holds port {port}, usually a second R job. `parallel` picks one port a session from 11000 to 11999, using the random seed and the clock, so array tasks that start together with one seed can pick the same.
steps:
  - do: On that node, see what is listening. No output means that the other job has ended, and a new try will work.
    run: ss -ltnp "sport = :{port}"
changes:
  - by: user
    when: it is your own R session
    do: Stop the earlier cluster with `stopCluster(cl)` before making another.
    basis: suggested
  - by: user
    when: several jobs share the node
    do: Give each job a port of its own before R starts. With snow, pass it as `port =` to `makeCluster`.
    file: job script
    set: export R_PARALLEL_PORT=$((11000 + $$ % 10000))
    basis: upstream
sources:
  - https://github.com/wch/r-source/blob/0c26529e807a9b1dd65f7324958c17bf72e1de1a/src/library/parallel/R/snow.R
  - https://github.com/wch/r-source/blob/0c26529e807a9b1dd65f7324958c17bf72e1de1a/src/modules/internet/sockconn.c
examples:
  - "Error in serverSocket(port = port) :\n  creation of server socket failed: port 11432 cannot be opened"
  - "In socketConnection(port = port, server = TRUE, blocking = TRUE,  :\n  port 11432 cannot be opened"
