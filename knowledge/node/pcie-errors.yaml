title: A PCIe link is reporting errors
weight: warning
match:
  - "PCIe Bus Error: severity="
cause: The link to a GPU, adapter or NVMe drive is marginal. Corrected errors cost speed; uncorrected ones can take the device away.
steps:
  - by: admin
    do: Name the device at the logged address and check `LnkSta`.
    run: lspci -vv -s {address}
changes:
  - by: admin
    do: Reseat the card and riser, update the firmware, and replace the part if errors go on.
    basis: suggested
sources: https://github.com/gregkh/linux/blob/linux-6.1.y/drivers/pci/pcie/aer.c
examples: "pcieport 0000:40:01.1: PCIe Bus Error: severity=Corrected, type=Data Link Layer, (Receiver ID)"
