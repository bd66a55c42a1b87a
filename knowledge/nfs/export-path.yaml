title: The NFS server has no such export path
match:
  - "reason given by server: No such file or directory"
  - "can't stat exported dir"
  - "request to export an unmounted filesystem"
cause: The path is wrong. With an `fsid=0` export, NFSv4 paths are relative to that root.
steps:
  - by: admin
    do: On the server, list the exports and look for `fsid=0`.
    run: exportfs -v
changes:
  - by: admin
    do: Correct the path in `/etc/fstab` or the automount map, leaving off the `fsid=0` prefix for version 4.
    basis: suggested
sources: https://github.com/stefanha/nfs-utils/blob/vsock/utils/mount/error.c
examples: "mount.nfs: mounting nas1:/export/home failed, reason given by server: No such file or directory"
