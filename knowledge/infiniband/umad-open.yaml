title: An InfiniBand diagnostic tool cannot open the management device
match:
  - can't open UMAD port
  - Can't open SMI UMAD port
  - is ib_umad module loaded
  - can't init UMAD library
  - can't open MAD port
  - "Can't open GSI UMAD port"
gives_way_to: infiniband/tools-on-ethernet
cause: These tools need root, the ib_umad module, and an InfiniBand port with a link. Virtual functions and containers usually have no management access.
steps:
  - do: See whether the devices exist and who may open them.
    run: ls -l /dev/infiniband/umad*; ibstat
changes:
  - by: admin
    do: Load the module and run the tool as root, naming an active port with `-C mlx5_0 -P 1`.
    apply: modprobe ib_umad
    basis: upstream
sources:
  - https://github.com/linux-rdma/rdma-core/blob/master/libibmad/rpc.c
  - https://github.com/linux-rdma/rdma-core/blob/master/libibumad/umad.c
examples: "ibwarn: [4410] mad_rpc_open_port: can't open UMAD port ((null):0)"
