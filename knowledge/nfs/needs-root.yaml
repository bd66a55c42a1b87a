title: Only root may make this NFS mount
match:
  - "mount.nfs: failed to apply fstab options"
  - "mount.nfs4: failed to apply fstab options"
  - "mount.nfs: permission denied: no match for"
  - 'not installed setuid - "user" NFS mounts not supported'
cause: For an ordinary user, `mount.nfs` accepts only what `/etc/fstab` lists with the `user` option.
changes:
  - by: admin
    do: Mount it as root, or add it to `/etc/fstab` or the automounter.
    basis: suggested
sources:
  - https://github.com/stefanha/nfs-utils/blob/vsock/utils/mount/mount_libmount.c
  - https://github.com/stefanha/nfs-utils/blob/vsock/utils/mount/mount.c
examples: "mount.nfs: failed to apply fstab options"
