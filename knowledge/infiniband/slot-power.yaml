title: The PCIe slot advertises less power than the adapter may need
weight: warning
match: Detected insufficient power on the PCIe slot
cause: The BIOS reports a low limit for the slot. Often only the figure is wrong and the card works, but it may refuse to power optical modules.
steps:
  - do: If the port is Active at its full rate, no action is needed.
    run: ibstat
changes:
  - by: admin
    when: the link stays down or drops
    do: Update the BIOS and the adapter's firmware, or move the card to a 75 W slot.
    basis: suggested
sources: https://github.com/leptonai/gpud/issues/348
examples: "mlx5_core 0000:3b:00.0: mlx5_pcie_event:299:(pid 12): Detected insufficient power on the PCIe slot (27W)."
