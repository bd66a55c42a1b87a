title: Open MPI found no free TCP port
match:
  - "bind() failed: no port available in the range"
  - bind on local address ({address}) failed
  - phrase: "bind() failed: Address already in use"
    with_any: [btl_tcp_component, mca_btl_tcp]
  - "bind6() failed: no port available in the range"
gives_way_to: openmpi/out-of-file-descriptors
cause: Each rank needs a listening port and one more for each peer. The range in `btl_tcp_port_range_v4`, or the kernel's local range, is too small for this many ranks.
changes:
  - by: user
    do: Widen or remove your port range, run fewer ranks per node, or use the fast network (`--mca pml ucx`).
    basis: suggested
  - by: admin
    do: Widen `net.ipv4.ip_local_port_range` on the nodes.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/tcp/btl_tcp_component.c
  - https://github.com/open-mpi/ompi/issues/7246
examples: "[cn04][[9,1],40][btl_tcp_component.c:966:mca_btl_tcp_component_create_listen] bind() failed: no port available in the range [5000..5016]"
