title: The port has no usable address at the GID index asked for
weight: broad
match:
  - can't read sgid of index
  - Could not get local gid for gid index
  - Failed to query gid to port
  - phrase: ibv_query_gid failed
    unless: [UCX]
  - "Unable to query GID {index} on device"
  - "Failed to query GID {index} on"
unless: "Scan: Unable to query GID"
cause: GID indices differ between nodes, ports and containers, so one copied from another set-up may not exist here. A RoCE port gets its routable entries only once its network interface has an IP address.
steps:
  - do: Where the program runs, list the entries. On RoCE, look for a v2 one with this host's IP address.
    run: ibv_devinfo -v | grep -E 'hca_id|GID'
changes:
  - by: user
    do: Give the program that device and index (`-g` in ibv_rc_pingpong, `-x` in perftest), or let it choose. On InfiniBand the index is normally 0.
    basis: suggested
  - by: admin
    when: no entry holds an IP address on a RoCE port
    do: Bring its interface up with an address. A container needs that interface in its own network namespace, or the host's network.
    basis: suggested
sources:
  - https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/examples/rc_pingpong.c
  - https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/examples/devinfo.c
examples: "$ ibv_rc_pingpong -d mlx5_0 -g 7\ncan't read sgid of index 7"
