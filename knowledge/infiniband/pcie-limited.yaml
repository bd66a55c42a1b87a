title: The adapter's PCIe link is slower than the adapter
weight: warning
match:
  - "mlx5_core {bus}: {rate} Gb/s available PCIe bandwidth, limited by"
  - "mlx4_core {bus}: {rate} Gb/s available PCIe bandwidth, limited by"
  - PCIe width is lower than device's capability
symptoms:
  - InfiniBand adapter runs at PCIe x8 or a lower generation
  - lspci shows the Mellanox link as downgraded and bandwidth is capped
cause: The slot has fewer lanes or an older generation than the card, or the link trained badly. It matters only if the figure is below the port's speed; on virtual functions it means nothing.
steps:
  - by: admin
    do: Compare LnkSta with LnkCap.
    run: lspci -vv -d '15b3:' | grep -E 'Mellanox|LnkCap:|LnkSta:'
changes:
  - by: admin
    do: Reseat the card or move it to a full-width slot, and check the slot's settings in the BIOS.
    basis: suggested
sources: https://github.com/Mellanox/docker-sriov-plugin/issues/4
examples: "mlx5_core 0000:3b:00.0: 63.008 Gb/s available PCIe bandwidth, limited by 8.0 GT/s PCIe x8 link at 0000:3a:00.0 (capable of 252.048 Gb/s with 16.0 GT/s PCIe x16 link)"
