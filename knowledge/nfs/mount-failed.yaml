title: A shared directory could not be mounted
weight: broad
match:
  - "mount.nfs: mount system call failed"
  - "mount.nfs4: mount system call failed"
  - "mount.nfs: mounting {export} failed, reason given by server"
  - phrase: "mount of path '{path}' failed"
    with_any: [nfs, exit status 32]
  - phrase: "Mount process exited, code=exited"
    with_any: [nfs]
gives_way_to: [nfs/*, lustre/*]
cause: Usually the server was not reachable or not yet exporting when the node booted, or the export does not cover this node or path.
steps:
  - by: admin
    do: Mount it by hand. Success means a race at boot; a timeout, a firewall or stopped server; a denial, the export list.
    run: mount -av -t nfs,nfs4
  - by: admin
    do: On the server, check the path and the allowed addresses.
    run: exportfs -v
changes:
  - by: admin
    when: it mounts by hand
    do: Add `_netdev,x-systemd.automount` to its options in the node image's `/etc/fstab`.
    basis: suggested
  - by: admin
    when: it does not
    do: Export the path to the nodes' subnet, run `exportfs -ra`, and allow TCP 2049 from that subnet.
    basis: suggested
sources:
  - https://github.com/stefanha/nfs-utils/blob/vsock/utils/mount/error.c
  - https://github.com/GoogleCloudPlatform/cluster-toolkit/issues/1554
examples: "mount.nfs: mount system call failed"
