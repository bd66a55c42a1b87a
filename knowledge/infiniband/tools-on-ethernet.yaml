title: InfiniBand management tools were run on a port that has no subnet management
match:
  - "client_register for mgmt {class} failed"
  - client_register for mgmt class
  - Failed to register SMI agent on
symptoms:
  - ConnectX card comes up as Ethernet instead of InfiniBand
  - ibstat shows link layer Ethernet and ibping does not work
cause: The port is in Ethernet mode (RoCE) or is a virtual function. ibnetdiscover, iblinkinfo and their kin work only on InfiniBand ports.
steps:
  - do: See each port's link layer.
    run: ibstat | grep -E "^CA|Link layer"
changes:
  - by: admin
    do: Name an InfiniBand port with `-C`. For RoCE, use `ethtool -S`, `rdma statistic` and `mlxlink`. If the port should be InfiniBand, set `LINK_TYPE_P1=1` with mlxconfig and reboot.
    basis: suggested
sources:
  - https://github.com/treydock/infiniband_exporter/issues/26
  - https://github.com/linux-rdma/rdma-core/blob/master/libibmad/rpc.c
examples: "ibwarn: [4410] mad_rpc_open_port: client_register for mgmt 1 failed"
