title: A RoCE port cannot find the peer's Ethernet address
match:
  - Neigh resolution process failed
  - "libibverbs: resolver: Destination unrechable"
  - "Failed to create AH. Errno: 110"
cause: RoCE needs an IP route and an ARP answer on the interface that belongs to the chosen GID. The GID is the wrong one, or the peer cannot be reached from it.
steps:
  - do: Ping the peer from that interface, and list the GIDs.
    run: ping -c 3 -I {interface} {peer}; show_gids
changes:
  - by: user
    do: Choose the RoCE v2 GID that holds the interface's address (`UCX_IB_GID_INDEX`, or `-x` in perftest).
    basis: suggested
sources:
  - https://github.com/openucx/ucx/issues/1005
  - https://github.com/linux-rdma/rdma-core/pull/1216
examples: "libibverbs: Neigh resolution process failed"
