title: The peer refused or never answered an RDMA connection
weight: broad
match:
  - RDMA_CM_EVENT_REJECTED
  - RDMA_CM_EVENT_UNREACHABLE
  - RDMA_CM_EVENT_CONNECT_ERROR
  - "rdma_connect failed"
  - "rdma_connect(to addr={address}) failed"
  - "rdmacm connection request to {address} rejected"
cause: Rejected with status 8 means that nothing listens on that port; 28 means that the server itself said no. Unreachable means that the request was lost or the server is too busy.
steps:
  - do: Test the path with `rping -s` on the server and this on the client.
    run: rping -c -C 3 -v -a {address}
changes:
  - by: user
    do: Start the server first, bound to its fabric address, and read its log for the reason.
    basis: suggested
sources: https://github.com/linux-rdma/rdma-core/blob/master/librdmacm/man/rdma_get_cm_event.3
examples: "cma event RDMA_CM_EVENT_REJECTED, error 8"
