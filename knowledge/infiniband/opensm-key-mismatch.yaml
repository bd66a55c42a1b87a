title: Two subnet managers have different SM keys
match:
  - that doesn't match our local sm_key
  - with non-matching sm_key
  - "authentication failure.Ignoring SMInfo"
cause: Another subnet manager, often one built into a switch, has a different `sm_key`. They ignore each other, and both may act as master.
steps:
  - by: admin
    do: List the ports that run one.
    run: saquery -s
changes:
  - by: admin
    do: Stop the unwanted one, or give all of them the same `sm_key` and different priorities.
    basis: suggested
sources: https://github.com/linux-rdma/opensm/blob/master/opensm/osm_sminfo_rcv.c
examples: "0x80 -> Found remote SM (0,1,5) with non-matching sm_key"
