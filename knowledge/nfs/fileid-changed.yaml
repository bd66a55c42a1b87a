title: The NFS server gave a file a different identity
match:
  - "NFS: server {server} error: fileid changed"
cause: One file handle now names another inode, after a failover, a restored snapshot or two exports sharing an `fsid`.
steps:
  - by: admin
    do: On the server, look for duplicate or changed `fsid` values.
    run: exportfs -v
changes:
  - by: admin
    do: Give each export a fixed, unique `fsid`, the same on all failover servers, then remount the clients.
    basis: suggested
sources: https://github.com/gregkh/linux/blob/linux-6.1.y/fs/nfs/inode.c
examples: "NFS: server nas1 error: fileid changed"
