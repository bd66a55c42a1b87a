title: The Omni-Path adapter's PCIe link is slower than it should be
weight: warning
match:
  - PCIe link speed or width did not match target
  - The PCIe link is not Gen3 capable
  - Proceeding at current speed PCIe speed
cause: The driver could not bring the slot to PCIe 3, so bandwidth is limited. A first failure that a retry mends does no harm.
steps:
  - do: An x16 card should show 8.0 GT/s and 16 lanes.
    run: grep . /sys/class/infiniband/hfi1_0/device/current_link_*
changes:
  - by: admin
    do: Reseat the card or move it to a PCIe 3 x16 slot, and check the slot's speed in the BIOS.
    basis: suggested
sources: https://github.com/cornelisnetworks/opa-hfi1/blob/opa-10_11_0_1/drivers/infiniband/hw/hfi1/pcie.c
examples: "hfi1 0000:18:00.0: hfi1_0: PCIe link speed or width did not match target"
