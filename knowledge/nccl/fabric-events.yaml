title: NCCL noticed a change on the RDMA port
weight: warning
match:
  - "async event : client reregistration"
  - "async event : GID table change"
  - "async event : port active"
  - "NET/IB : {port} GID table changed"
gives_way_to: infiniband/async-port-event
cause: A subnet manager restarted or took over (client reregistration), an address on the interface changed (GID table), or the link came back (port active). NCCL only reports it, and jobs usually carry on.
steps:
  - do: If the job stalled at that moment or the line keeps coming, look for link and address changes, and send the time and node to the administrators.
    run: dmesg -T | grep -iE 'mlx5|link (up|down)' | tail
changes:
  - by: admin
    when: it repeats
    do: Find the flapping link, the restarting subnet manager, or whatever keeps changing the interface's addresses.
    basis: suggested
sources:
  - https://github.com/NVIDIA/nccl/blob/master/src/transport/net_ib/common.cc
  - https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/enum_strs.c
examples: "NCCL WARN NET/IB : mlx5_0:1 Got non-fatal async event: client reregistration(17)"
