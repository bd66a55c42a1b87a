title: IPoIB cannot join its broadcast group
match:
  - phrase: multicast join failed for
    with_any: [ff12, ib0, ib1, ipoib]
  - validate_more_comp_fields, validate_port_caps, or JoinState = 0 failed
symptoms:
  - InfiniBand port is Active but nodes cannot ping over ib0
  - IPoIB has no carrier although ibping works
cause: The subnet manager refused. With status -22, the port's speed or MTU is below the group's, or it is not in that partition. Status -110 means that no subnet manager answered.
steps:
  - by: admin
    do: Compare the port's rate with the groups' rate and MTU. A link that came up at 1X is a common reason.
    run: ibstat; saquery MCMR
changes:
  - by: admin
    do: Mend the slow link, or lower `rate` and `mtu` for the partition and make sure that it has the `ipoib` flag; then restart OpenSM.
    file: partitions.conf
    where: the flags before the colon on the partition's line; keep its members
    set: "ipoib, mtu=4, rate=3"
    risk: IPoIB drops briefly on all nodes, and its MTU becomes 2044.
    undo: Restore the earlier line and restart OpenSM.
    basis: suggested
sources:
  - https://github.com/torvalds/linux/blob/01d206a7c1167639f6ca6dac22140fbdca017558/drivers/infiniband/ulp/ipoib/ipoib_multicast.c
  - https://github.com/linux-rdma/opensm/blob/master/opensm/osm_sa_mcmember_record.c
examples: "ib0: multicast join failed for ff12:401b:ffff:0000:0000:0000:ffff:ffff, status -22"
