title: PSM ranks chose adapters on different subnets
match:
  - phrase: on a different subnet
    with_any: [Trying to connect from, Trying to connect to a HFI]
cause: Nodes with several NICs picked different ones, or the network is routed and PSM3 was not told so.
changes:
  - by: user
    do: Name one adapter on all nodes with `PSM3_NIC` (`HFI_UNIT` for PSM2). If the subnets are routed to each other, allow that.
    file: job script
    set: export PSM3_ALLOW_ROUTERS=1
    basis: suggested
sources: https://github.com/ofiwg/libfabric/blob/main/prov/psm3/psm3/ptl_ips/ips_proto_connect.c
examples: "cn04:rank0: Trying to connect from irdma0 port 1 (subnet 10.1.0.0/24) to a node (10.2.0.9) on a different subnet 10.2.0.0/24"
