title: The InfiniBand port is Active, but IP over it does not work
symptoms:
  - ibping works but I cannot ping the other node's ib0 address
  - port is Active in ibstat yet there is no ib0 interface
  - IPoIB addresses are unreachable although RDMA tests pass
  - ib0 has no IP address after the reboot
cause: IPoIB is a layer of its own. It needs the `ib_ipoib` module, an address on the cabled port, and membership of a partition that the subnet manager marks `ipoib`.
steps:
  - do: On both nodes, the module must be loaded and the active port's interface up, in one subnet. It may be named like `ibp59s0`.
    run: lsmod | grep ib_ipoib; ip -br addr; ip route get {address}
  - do: Compare the keys. Two limited members (keys below 0x8000) cannot talk to each other.
    run: grep -v 0x0000 /sys/class/infiniband/*/ports/*/pkeys/*
changes:
  - by: admin
    do: Load `ib_ipoib` at boot and give the interface a persistent address. Put two ports of one node in different IP subnets.
    basis: suggested
  - by: admin
    when: the interface has no carrier, or the keys differ
    do: Give the partition the `ipoib` flag and the nodes `full` membership in OpenSM's partitions.conf, then restart OpenSM.
    basis: upstream
sources: https://github.com/linux-rdma/opensm/blob/master/doc/partition-config.txt
