title: OpenSM could not finish configuring the subnet
weight: broad
match:
  - phrase: Errors during initialization
    with_any: [opensm, "0x80 ->", MASTER state, osm_state_mgr]
  - "ERR 3119: Set method failed for attribute"
  - "has LID 0. An initialization error occurred"
cause: Some port did not accept or answer its settings, so the sweep repeats. A hung node or flapping link does that, as does an OpenSM older than the switches.
steps:
  - by: admin
    do: Find the device that keeps appearing.
    run: grep ERR /var/log/opensm.log | tail -20
changes:
  - by: admin
    do: Reboot or unplug that device. On NDR fabrics, use NVIDIA's OpenSM or the switch's own.
    basis: suggested
sources:
  - https://github.com/linux-rdma/opensm/blob/master/opensm/osm_state_mgr.c
  - https://github.com/linux-rdma/opensm/issues/38
examples: "Jan 05 10:00:01 120331 [7F1A] 0x80 -> Errors during initialization"
