title: RDMA CM cannot map an IP address to an RDMA device
match:
  - RDMA_CM_EVENT_ADDR_ERROR
  - RDMA_CM_EVENT_ROUTE_ERROR
  - phrase: "rdma_resolve_addr: No such device"
    unless: ["<info> rdma_resolve_addr", "vrb_get_rai_id"]
  - phrase: "rdma_bind_addr: No such device"
    unless: ["<info> rdma_bind_addr", "vrb_get_rai_id"]
  - "Received {count} times ADDR_ERROR"
  - "rdma_resolve_addr failed"
  - "rdma_resolve_route failed"
  - phrase: "rdma_resolve_addr: Cannot assign requested address"
    unless: ["<info> rdma_resolve_addr", "vrb_get_rai_id"]
  - phrase: "rdma_bind_addr: Cannot assign requested address"
    unless: ["<info> rdma_bind_addr", "vrb_get_rai_id"]
  - "rdma_resolve_addr(src={source}, dst={target}) failed"
  - "rdma_resolve_route(to addr={address}) failed"
cause: The address is routed over an interface without RDMA, IPoIB is down, or the peer does not answer ARP. Host names often resolve to the management Ethernet.
steps:
  - do: The route must use the IPoIB or RoCE interface, and the peer must answer a ping on it.
    run: ip route get {address}; rdma link
changes:
  - by: user
    do: Give the peer's address on the fabric in place of its host name. A container needs the RDMA device in its own network namespace, or the host's network.
    basis: suggested
sources:
  - https://github.com/linux-rdma/rdma-core/blob/master/librdmacm/man/rdma_get_cm_event.3
  - https://github.com/k8snetworkplumbingwg/sriov-network-device-plugin/issues/342
examples: "cma event RDMA_CM_EVENT_ADDR_ERROR, error -19"
counterexamples:
  - "libfabric:4410:verbs:fabric:vrb_get_rai_id():301<info> rdma_resolve_addr: Cannot assign requested address (99)"
