title: The hfi1 driver cannot load the Omni-Path adapter's firmware
match:
  - phrase: cannot find firmware
    with_any: [hfi1]
  - phrase: unable to obtain working firmware
    with_any: [hfi1]
  - phrase: firmware authorization failed
    with_any: [hfi1]
  - phrase: firmware key mismatch
    with_any: [hfi1]
cause: The driver loads the hfi1_*.fw files at each start. They are missing from the node's image or initramfs, or are damaged.
steps:
  - by: admin
    do: The dc8051, fabric, sbus and pcie files must all be there.
    run: find /lib/firmware -name 'hfi1*'
changes:
  - by: admin
    do: Install linux-firmware or the Omni-Path release's firmware package, rebuild the initramfs and reboot.
    basis: suggested
sources: https://github.com/cornelisnetworks/opa-hfi1/blob/opa-10_11_0_1/drivers/infiniband/hw/hfi1/firmware.c
examples: 'hfi1 0000:18:00.0: hfi1_0: cannot find firmware "hfi1_dc8051.fw", err -2'
