title: libfabric's verbs provider found no IP address on the fabric
weight: warning
match: no valid IPoIB interfaces found
cause: The provider sets up its connections over IP addresses. With none on an RDMA interface, it offers no connected endpoints, so MPI finds no provider or falls back to TCP.
steps:
  - do: The InfiniBand or RoCE interface should be up and have an address.
    run: ip -br addr; echo $FI_VERBS_IFACE
changes:
  - by: user
    do: Unset `FI_VERBS_IFACE`, or name that interface.
    basis: suggested
  - by: admin
    do: Load ib_ipoib and give the interface an address on every node.
    basis: suggested
sources: https://github.com/ofiwg/libfabric/blob/main/prov/verbs/src/verbs_info.c
examples: "libfabric:411:verbs:fabric:vrb_init_info():1400<warn> no valid IPoIB interfaces found, FI_EP_MSG endpoint type would not be available"
