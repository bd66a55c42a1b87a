title: One end of the test chose an IPv4 GID and the other an IPv6 one
match:
  - Found Incompatibility issue with GID types
  - Please Try to use a different IP version
cause: GID indexes differ from node to node, so the same number can stand for different kinds of address.
steps:
  - do: On each node, find the RoCE v2 row that holds the interface's IPv4 address.
    run: show_gids
changes:
  - by: user
    do: Give each side its own index with `-x`, or let RDMA CM choose with `-R`.
    basis: suggested
sources: https://github.com/linux-rdma/perftest/blob/master/src/write_bw.c
examples: " Found Incompatibility issue with GID types."
