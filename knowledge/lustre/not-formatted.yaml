title: The device is not recognised as a Lustre target
match:
  - has not been formatted with mkfs.lustre
  - backend filesystem type is not supported by this tool
  - "Missing mount data: check /sbin/mount.lustre"
cause: The device name is wrong, the ZFS pool is not imported, the `lustre-osd-*-mount` package is missing, or a client's source lacks `:/`.
steps:
  - by: admin
    do: "Look for the label or pool. Do not format: the data is probably intact."
    run: blkid; zpool list; rpm -qa 'lustre-osd*'
changes:
  - by: admin
    do: Install the backend's mount package, import the pool, and use a stable device name.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/utils/mount_lustre.c
examples: "mount.lustre: /dev/sdc has not been formatted with mkfs.lustre or the backend filesystem type is not supported by this tool"
