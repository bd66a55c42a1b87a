title: UCX cannot address the peer on a RoCE port
match:
  - "ibv_create_ah(dlid="
  - phrase: "invalid gid[{index}] on"
    with_any: [UCX]
  - failed to find a gid which matches
  - "ibv_query_gid(dev={device} port={port} index={index}) failed"
cause: UCX uses every active RDMA port, including Ethernet ones that have no route to the peer, or it picked a GID for the wrong address or RoCE version.
steps:
  - do: See each port's link layer and addresses.
    run: ibv_devinfo | grep -E 'hca_id|state|link_layer'; show_gids
changes:
  - by: user
    do: Name only the port that joins the nodes. On RoCE, also set `UCX_IB_GID_INDEX` to the RoCE v2 entry with its IP address.
    file: job script
    set: export UCX_NET_DEVICES={port}
    values: {port: "the fabric port, such as mlx5_0:1"}
    basis: upstream
sources:
  - https://github.com/openucx/ucx/blob/master/docs/source/faq.md
  - https://github.com/open-mpi/ompi/issues/9881
examples: "ib_device.c:1252 UCX  ERROR ibv_create_ah(dlid=49152 sl=0 port=1 src_path_bits=0 dgid=::ffff:10.1.0.9 sgid_index=3 traffic_class=0) on mlx5_2 failed: Connection timed out"
