title: The Omni-Path adapter has stopped answering its driver
match:
  - phrase: "8051 host command {command} timeout"
    with_any: ["hfi1"]
  - Previous 8051 host command timed out
  - phrase: "8051 start timeout"
    with_any: ["hfi1"]
  - Aborted freeze recovery
  - "Time out waiting for SPC {state}, bits"
  - hardware mutex stuck - suggest rebooting
  - "Too many send context reset"
  - "Send context reset failed"
gives_way_to: psm/hfi1-overheated
cause: The adapter's link controller (the 8051) hung, or the chip froze after an error and did not recover. Jobs and file systems on this adapter will fail.
steps:
  - by: admin
    do: Read the first hfi1 error, and look for PCIe or temperature lines beside it.
    run: dmesg -T | grep -E 'hfi1|AER' | head -60
changes:
  - by: admin
    do: Drain and power-cycle the node. If it recurs, update the Omni-Path software, then reseat or replace the card.
    basis: suggested
sources:
  - https://github.com/cornelisnetworks/opa-hfi1/blob/opa-10_11_0_1/drivers/infiniband/hw/hfi1/chip.c
  - https://github.com/cornelisnetworks/opa-hfi1/blob/opa-10_11_0_1/drivers/infiniband/hw/hfi1/firmware.c
examples: "hfi1 0000:18:00.0: hfi1_0: 8051 host command 1 timeout"
