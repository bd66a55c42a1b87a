title: The NFS client tools are not installed
match:
  - you might need a /sbin/mount.<type> helper program
  - unknown filesystem type 'nfs'
  - unknown filesystem type 'nfs4'
  - "mount.nfs: No such device"
cause: The node image lacks `mount.nfs`, or the `nfs` module for its kernel.
steps:
  - by: admin
    do: Check both.
    run: ls /sbin/mount.nfs; modprobe nfs
changes:
  - by: admin
    do: Install `nfs-utils` (`nfs-common` on Debian and Ubuntu) and the running kernel's modules in the image.
    basis: suggested
sources: https://github.com/stefanha/nfs-utils/blob/vsock/utils/mount/nfs.man
examples: "mount: /home: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program."
