title: The node cannot mount its root file system
match:
  - Unable to mount root fs
  - "VFS: Cannot open root device"
symptoms:
  - node drops into the dracut emergency shell after a kernel update
cause: The initramfs is missing, damaged or lacks the disk or network driver, or `root=` is wrong.
steps:
  - by: admin
    do: Check that the boot entry or PXE profile names a kernel and initramfs of the same version.
changes:
  - by: admin
    do: Boot the previous kernel and rebuild the initramfs, or the provisioning image.
    apply: dracut -f --kver {version}
    basis: suggested
sources: https://github.com/gregkh/linux/blob/linux-6.1.y/Documentation/admin-guide/initrd.rst
examples: "Kernel panic - not syncing: VFS: Unable to mount root fs on unknown-block(0,0)"
