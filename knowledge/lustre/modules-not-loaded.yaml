title: The Lustre modules are missing for the running kernel
match:
  - Are the lustre modules loaded
  - Module lustre not found
  - unknown filesystem type 'lustre'
  - Module lnet not found
  - phrase: "mount.lustre: mount {device} at {path} failed: No such device"
    unless: [No such device or address]
  - "opening /dev/lnet failed"
  - "opening /dev/obd failed"
gives_way_to: [lustre/osd-module, lustre/symbol-mismatch, lustre/lnet-interface, lustre/module-unsigned]
symptoms:
  - lustre will not mount after a kernel update
  - Lustre no longer mounts after the kernel update
  - rebooted node has no lustre module and scratch is missing
cause: Lustre's modules are built for one kernel. After a kernel update, or without the client package, there is none to load.
steps:
  - by: admin
    do: '"Not found" means no module for this kernel; other errors are explained in `dmesg`.'
    run: modprobe -v lustre
  - by: admin
    do: Compare the kernel with those that have a module.
    run: uname -r; find /lib/modules -name 'lustre.ko*'
changes:
  - by: admin
    do: Install the `lustre-client` and `kmod-lustre-client` packages for the running kernel, rebuild with DKMS, or boot the kernel that they were built for.
    basis: reported
  - by: admin
    when: "`modprobe` finds the module but fails"
    do: "Read `dmesg`. Unknown symbols mean a build for another kernel or OFED, so rebuild against the installed one; a rejected key means that Secure Boot needs it signed; an LNet error means a wrong or down interface in its configuration."
    basis: suggested
sources:
  - https://github.com/whamcloud/Online-Help/issues/35
  - https://github.com/lustre/lustre-release/blob/master/lustre/utils/mount_lustre.c
examples: |-
  mount.lustre: mount 10.0.0.5@tcp:/work at /work failed: No such device
  Are the lustre modules loaded?
