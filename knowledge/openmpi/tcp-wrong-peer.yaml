title: A TCP connection reached the wrong process or came from an unexpected address
match:
  - received unexpected process identifier
  - Open MPI detected an inbound MPI TCP connection request from a peer
  - Open MPI accepted a TCP connection from what appears to be a
  - Open MPI failed to handshake with a connecting peer
  - Open MPI accepted a TCP connection but did not receive
  - help-mpi-btl-tcp.txt / dropped inbound connection
  - help-mpi-btl-tcp.txt / server accept cannot find guid
cause: Several nodes carry the same address (`docker0`, `virbr0`), or have two addresses on one subnet or NAT between them. A port scanner can cause the handshake warnings too.
steps:
  - do: Look for an address that appears on more than one node.
    run: mpirun --map-by ppr:1:node ip -br addr
changes:
  - by: user
    do: Name the one real interface. If you use `btl_tcp_if_exclude` instead, keep `lo` in its list.
    file: job script
    set: export OMPI_MCA_btl_tcp_if_include={interface}
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/tcp/help-mpi-btl-tcp.txt
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/tuning-apps/networking/tcp.rst
examples: "[cn02][[301,1],1][btl_tcp_endpoint.c:626:mca_btl_tcp_endpoint_recv_connect_ack] received unexpected process identifier [[301,1],2]"
