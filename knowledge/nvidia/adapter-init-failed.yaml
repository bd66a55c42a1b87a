title: The driver could not initialise a GPU
match: [RmInitAdapter failed, "rm_init_adapter failed, device minor number"]
cause: The module loaded but the card did not start. The card may be hung or faulty, its GSP firmware file missing, or a virtual machine's passthrough set up wrongly.
steps:
  - by: admin
    do: Read the lines just before it. One card failing points to hardware; all of them, to firmware files or the driver.
    run: dmesg -T | grep -E 'NVRM|nvidia.*firmware'
changes:
  - by: admin
    when: one card fails
    do: Power-cycle the node. If that does not help, move the card to another slot to tell card from slot.
    basis: suggested
  - by: admin
    when: all cards fail
    do: Reinstall the driver with its firmware package, and rebuild the initramfs.
    basis: suggested
sources: https://github.com/NVIDIA/open-gpu-kernel-modules/blob/main/kernel-open/nvidia/nv.c
examples: "NVRM: GPU 0000:3b:00.0: RmInitAdapter failed! (0x26:0xffff:1456)"
