title: The TCP path to another node stopped working in mid-run
weight: ending
match:
  - "mca_btl_tcp_frag_recv: readv failed: Connection timed out"
  - "mca_btl_tcp_frag_recv: readv failed: No route to host"
  - "mca_btl_tcp_frag_send: writev failed: Connection timed out"
  - "mca_btl_tcp_frag_send: writev failed: No route to host"
  - "mca_oob_tcp_msg_recv: readv failed: Connection timed out"
cause: The peer stopped answering, where a crashed rank would have reset the connection. Its node hung or rebooted, a link or firewall drops packets, or the nodes disagree on the MTU, which stalls only large messages.
steps:
  - do: See whether all the job's nodes are still up, and compare the MTU of their interfaces.
    run: ip link show
changes:
  - by: user
    do: Keep the traffic on the cluster network. If the same node recurs, exclude it and tell the administrators.
    file: job script
    set: export OMPI_MCA_btl_tcp_if_include={subnet}
    values: {subnet: an interface or subnet that all nodes share}
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/tcp/btl_tcp_frag.c
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/tuning-apps/networking/tcp.rst
examples: "[cn04][[77,1],5][btl_tcp_frag.c:237:mca_btl_tcp_frag_recv] mca_btl_tcp_frag_recv: readv failed: Connection timed out (110)"
