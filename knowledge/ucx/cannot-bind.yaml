title: UCX cannot listen on an address
weight: broad
match:
  - phrase: "bind(fd={fd} addr={address}) failed"
    with_any: [UCX]
  - "ucp_listener_create() failed"
  - "rdma_listen(id:={arguments...}) failed"
  - phrase: "Device is busy"
    with_any: ["ucp_listener", "create_listener"]
  - "UCX ERROR bind(fd={fd} addr={address}) failed"
  - "UCX ERROR rdma_bind_addr(addr={address}) failed: Address already in use"
cause: '"Cannot assign requested address" means that the interface is down or its address is not usable, often a tentative IPv6 one. "Address already in use" or "Device is busy" means that the port is taken.'
steps:
  - do: Find the interface with that address, and who listens on the port.
    run: ip -br addr; ss -ltnp
changes:
  - by: user
    when: the address cannot be assigned
    file: job script
    set: export UCX_NET_DEVICES={device}
    values: {device: "the fabric port (mlx5_0:1) or the interface that joins the nodes"}
    basis: suggested
  - by: user
    when: the port is taken
    do: End your leftover server or choose another port.
    basis: suggested
sources:
  - https://github.com/openucx/ucx/blob/master/src/ucs/sys/sock.c
  - https://github.com/mercury-hpc/mercury/blob/master/src/na/na_ucx.c
examples: "sock.c:481 UCX  ERROR bind(fd=31 addr=10.1.0.4:0) failed: Cannot assign requested address"
