title: UCX's TCP transport cannot reach the peer's address
match:
  - "connect(fd={fd}, dest_addr={address}) failed"
  - phrase: net.ipv4.tcp_max_syn_backlog
    with_any: [UCX]
  - phrase: connection establishment for socket fd
    with_any: [tcp_ep, tcp_iface]
  - phrase: "reached maximum number of connection retries"
    with_any: ["tcp_ep"]
symptoms:
  - UCX picks the docker or management interface and connections hang
  - MPI over UCX only works when I set UCX_NET_DEVICES
cause: UCX tries every interface, including ones such as docker0 (172.17.0.1) or virbr0 that lead nowhere. On a real cluster address, the cause is a firewall or a peer that has died.
steps:
  - do: See which interface has the address in the message.
    run: ip -br addr
changes:
  - by: user
    do: Keep UCX to the cluster's network.
    file: job script
    set: export UCX_NET_DEVICES={device}
    values: {device: "the fabric port (mlx5_0:1) or the Ethernet interface that joins the nodes"}
    basis: upstream
sources:
  - https://github.com/openucx/ucx/blob/master/docs/source/faq.md
  - https://github.com/NVIDIA/deepops/issues/1199
examples: "sock.c:325 UCX  ERROR   connect(fd=52, dest_addr=192.168.122.1:40117) failed: No route to host"
