title: An Ethernet link went down
weight: warning
match:
  - NIC Link is Down
symptoms:
  - Ethernet link on a node keeps flapping
cause: A cable, transceiver or switch port is failing, unless the interface was being reconfigured.
steps:
  - do: A growing count means a flapping link.
    run: cat /sys/class/net/{interface}/carrier_changes
changes:
  - by: admin
    do: Swap the cable or port, and match speed and FEC with the switch.
    basis: suggested
sources: https://github.com/gregkh/linux/blob/linux-6.1.y/drivers/net/ethernet/intel/ixgbe/ixgbe_main.c
examples: "ixgbe 0000:18:00.0 eno1: NIC Link is Down"
