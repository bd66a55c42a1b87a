title: A file or mount went stale on the shared file system
weight: broad
match:
  - Stale file handle
  - Stale NFS file handle
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
symptoms:
  - ls shows question marks for the mount after the file server rebooted
  - NFS mount went stale on the clients after the export changed
cause: The file or directory was deleted or replaced from another node while in use, or the server was restarted or re-exported. On GPFS the node has lost the mount.
steps:
  - do: Enter the directory afresh. If the mount point itself is stale, it needs the administrators.
    run: cd / && ls "$OLDPWD"
  - by: admin
    do: On GPFS, check the daemon and the mount.
    run: mmgetstate; mmlsmount all -L
changes:
  - by: user
    do: Rerun, and give parallel jobs their own output and cache files.
    when: only one file was affected
    basis: suggested
  - by: admin
    do: Drain the node and remount (`umount`, then `mount` or `mmmount`). Give NFS exports a fixed `fsid`.
    when: the whole mount is stale
    basis: suggested
  - by: user
    when: "many jobs or ranks share a cache, such as that of Triton or Numba"
    do: "Give each its own on node-local disk, through `TRITON_CACHE_DIR` or `NUMBA_CACHE_DIR`."
    basis: suggested
sources:
  - https://github.com/ai4d-iasc/trixie/issues/37
  - https://www.ibm.com/docs/en/storage-scale/5.2.0?topic=issues-gpfs-daemon-went-down
examples: "ls: cannot access '/work/alice': Stale file handle"
