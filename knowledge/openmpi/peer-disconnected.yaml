title: Another rank died and its connections closed
role: consequence
match:
  - An MPI communication peer process has unexpectedly disconnected
  - "mca_btl_tcp_frag_recv: readv failed"
  - "mca_btl_tcp_frag_send: writev failed"
  - "mca_oob_tcp_msg_recv: readv failed"
  - "mca_oob_tcp_msg_send_handler: writev failed"
  - "mca_btl_tcp_endpoint_recv_blocking] recv("
  - Connection to lifeline {name} lost
  - help-mpi-btl-tcp.txt / peer hung up
  - "mca_btl_tcp_recv_blocking] recv("
cause: The ranks that print this are bystanders. Their peer crashed, was killed for memory, or left without `MPI_Finalize`. Only `Connection timed out` or `No route to host` points at the network or a dead node.
steps:
  - do: Find the first error in the output, and check the peer's node for an out-of-memory kill.
    run: dmesg -T | grep -iE 'killed process|segfault'
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/tcp/help-mpi-btl-tcp.txt
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/tuning-apps/networking/tcp.rst
examples: "[cn04][[77,1],5][btl_tcp_frag.c:237:mca_btl_tcp_frag_recv] mca_btl_tcp_frag_recv: readv failed: Connection reset by peer (104)"
