title: OpenSM's own port has no link
match: SM port is down
gives_way_to: infiniband/opensm-duplicate-guid
cause: OpenSM is bound to a port that is not cabled or whose link has dropped, so it cannot see the fabric.
steps:
  - by: admin
    do: Find the port whose physical state is LinkUp.
    run: ibstat
changes:
  - by: admin
    do: Mend the cable, or bind OpenSM to the connected port and restart it.
    file: opensm.conf
    set: guid {guid}
    values: {guid: that port's GUID}
    basis: suggested
sources: https://github.com/linux-rdma/opensm/blob/master/opensm/osm_state_mgr.c
examples: "Jan 05 10:00:01 120331 [7F1A] 0x80 -> SM port is down"
