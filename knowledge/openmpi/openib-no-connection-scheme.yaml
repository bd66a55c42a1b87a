title: The openib transport cannot set up connections on a port
weight: warning
match:
  - No OpenFabrics connection schemes reported that they were able
  - "CPCs attempted: rdmacm"
  - "CPCs attempted: udcm"
  - an OpenFabrics device does not have an IP address
  - help-mpi-btl-openib-cpc-base.txt / no cpcs for port
cause: The port is typically RDMA-capable Ethernet (RoCE or iWARP), which needs `rdmacm`, an IP address and a per-peer queue. It is skipped, which matters only if you meant to use it.
changes:
  - by: user
    do: Use UCX with `--mca pml ucx --mca btl ^openib`, or name the right port with `--mca btl_openib_if_include mlx5_0:1`.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/openib/connect/help-mpi-btl-openib-cpc-base.txt
  - https://github.com/open-mpi/ompi/issues/6881
examples: "No OpenFabrics connection schemes reported that they were able to be\nused on a specific port."
