title: The firmware gave the GPU no PCI address space
match: PCI I/O region assigned to your NVIDIA device is invalid
cause: Data-centre GPUs need large 64-bit memory windows, and the BIOS or hypervisor did not assign them.
steps:
  - by: admin
    do: Lines saying "no space" or "failed to assign" confirm it.
    run: dmesg | grep -w BAR
changes:
  - by: admin
    do: Enable Above 4G Decoding in the BIOS and boot by UEFI. Give a virtual machine a larger 64-bit MMIO window.
    basis: suggested
  - by: admin
    when: that is already on
    do: Try one boot with `pci=realloc` on the kernel command line.
    basis: suggested
sources: https://github.com/NVIDIA/open-gpu-kernel-modules/blob/main/kernel-open/nvidia/nv-pci.c
examples: "NVRM: This PCI I/O region assigned to your NVIDIA device is invalid:\nNVRM: BAR1 is 0M @ 0x0 (PCI:0000:3b:00.0)"
