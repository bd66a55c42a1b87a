title: IPoIB will not take a large MTU, or drops large packets
weight: warning
symptoms:
  - cannot set the MTU of ib0 to 65520, it stays at 2044
  - small pings work over IPoIB but large packets and NFS transfers hang
  - IPoIB MTU is stuck at 2044 or 4092 in datagram mode
  - ssh over ib0 connects but big transfers stall
match:
  - "packet len {length} (> {mtu}) too long to send, dropping"
examples:
  - "ib0: packet len 4096 (> 2044) too long to send, dropping"
cause: In datagram mode the MTU is at most the broadcast group's, 2044 or 4092. Only connected mode allows more, and nodes that disagree lose large packets.
steps:
  - do: Compare these on both nodes.
    run: cat /sys/class/net/ib0/mode /sys/class/net/ib0/mtu
changes:
  - by: admin
    do: Use one mode and MTU on all nodes. For 4092 in datagram mode, set `mtu=5` for the partition in OpenSM's partitions.conf.
    basis: suggested
sources:
  - https://github.com/torvalds/linux/blob/010e85f9e47c6a92740b7d73e0fca8f792573582/drivers/infiniband/ulp/ipoib/ipoib_main.c
  - https://thelinuxcluster.com/2015/04/04/ipoib-working-modes/
