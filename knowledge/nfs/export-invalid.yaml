title: exportfs rejects a line of /etc/exports
match:
  - requires fsid= for NFS export
  - does not support NFS export
  - "exportfs: Failed to stat"
  - No host name given with
  - phrase: "unknown keyword"
    with_any: ["exportfs"]
  - phrase: "bad option list"
    with_any: ["exportfs"]
  - phrase: "duplicated export entries"
    with_any: [exportfs, /etc/exports, nfs]
  - "possibly unsupported filesystem or fsid= required"
  - "is not a directory. Remote access will fail"
cause: The path is missing, its file system has no stable id or cannot be exported (overlay), an option is misspelt or a line repeated, or a space separates the host from its options.
steps:
  - by: admin
    do: Export again and read each message.
    run: exportfs -rav
changes:
  - by: admin
    do: Mount the path first and give it a unique `fsid`.
    file: /etc/exports
    set: "{path} {subnet}(rw,sync,no_subtree_check,fsid={number})"
    basis: suggested
sources:
  - "https://github.com/stefanha/nfs-utils/blob/vsock/utils/exportfs/exportfs.c"
  - "https://github.com/stefanha/nfs-utils/blob/vsock/support/nfs/exports.c"
  - https://github.com/stefanha/nfs-utils/blob/vsock/utils/mountd/cache.c
examples: "exportfs: /mnt/work requires fsid= for NFS export"
