title: A port belongs to more partitions than it has room for
match:
  - because Pkey table is full for node
  - "ERR 0507: Not enough pkey entries"
cause: Each port holds a fixed number of partition keys. An adapter does not get the extra keys; on a switch port, OpenSM stops enforcing partitions.
steps:
  - by: admin
    do: Read `PartCap` for the adapter, or `PartEnforceCap` from `smpquery switchinfo` for a switch.
    run: smpquery nodeinfo {lid}
changes:
  - by: admin
    do: In partitions.conf, list only the ports that need each partition in place of `ALL`, and drop unused partitions.
    basis: suggested
sources: https://github.com/linux-rdma/opensm/blob/master/opensm/osm_pkey_mgr.c
examples: "ERR 0512: Failed to set PKey 0x8081 because Pkey table is full for node 0x0002c90300a1b2c3 port 1 (cn04 HCA-1)"
