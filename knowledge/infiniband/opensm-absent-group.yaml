title: A node tried to join a multicast group that does not exist
role: harmless
match:
  - failed to join non-existing multicast group
  - phrase: ERR 1B11
    with_any: [MGID, mcmr_rcv_join_mgrp]
cause: A host sent to a group that nobody has joined, usually IPv6 router discovery or NTP over IPoIB. It is harmless unless the MGID ends in ffff:ffff, the broadcast group, which means that the partition lacks its `ipoib` flag.
sources: https://github.com/linux-rdma/opensm/blob/master/opensm/osm_sa_mcmember_record.c
examples: "0x01 -> mcmr_rcv_join_mgrp: ERR 1B11: Port 0x0002c9030000a001 (cn04 HCA-1) failed to join non-existing multicast group with MGID ff12:601b:ffff::2"
