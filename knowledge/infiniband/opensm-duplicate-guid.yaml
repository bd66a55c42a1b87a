title: OpenSM sees the same GUID in two places
match:
  - Duplicate GUID found by link from a port to itself
  - Found duplicated node GUID
  - phrase: Duplicate Port GUID
    with_any: [ERR 0D15, directed routes]
  - "already exists in nodes DB"
  - "already exists in ports DB"
  - "Might be duplicate port GUID"
cause: A port has a loopback plug, two devices were flashed or cloned with one GUID, or a cable was moved during a sweep.
steps:
  - by: admin
    do: The log gives the paths to both. See whether they are still there.
    run: ibnetdiscover -p
changes:
  - by: admin
    do: Cable the port to another port in place of the loopback. For a real duplicate, unplug one device and restore the GUID printed on its label.
    basis: suggested
sources: https://github.com/linux-rdma/opensm/blob/master/opensm/osm_node_info_rcv.c
examples: "0x01 -> ni_rcv_set_links: ERR 0D01: Found duplicated node GUID."
