title: The NFS mount cannot reach the server
match:
  - "mount.nfs: Connection timed out"
  - "mount.nfs4: Connection timed out"
  - "mount.nfs: Connection refused"
  - "mount.nfs4: Connection refused"
  - "mount.nfs: No route to host"
  - "mount.nfs: Network is unreachable"
  - Port mapper failure
  - "RPC: Program not registered"
  - phrase: Failed to resolve server {server}
    with_any: [mount.nfs]
  - "mount.nfs4: No route to host"
  - "mount.nfs4: Network is unreachable"
  - "clnt_create: RPC: Unable to receive"
  - "clnt_create: RPC: Timed out"
  - "portmap query failed"
  - "portmap query retrying"
  - phrase: "RPC: Timed out"
    with_any: [mount, nfs, rpcinfo, showmount]
  - phrase: "RPC: Unable to receive"
    with_any: [mount, nfs, rpcinfo, showmount]
  - phrase: "RPC: Remote system error"
    with_any: [mount, nfs, rpcinfo, showmount]
  - "mount to NFS server '{export}' failed: timed out"
  - "mount to NFS server '{export}' failed: System Error"
  - phrase: "mount(2): Connection timed out"
    with_any: [nfs]
  - phrase: "mount(2): No route to host"
    with_any: [nfs]
  - phrase: "mount(2): Connection refused"
    with_any: [nfs]
  - phrase: "mount(2): Network is unreachable"
    with_any: [nfs]
  - "mount.nfs: DNS resolution failed for"
  - "mount.nfs: can't get address for"
symptoms:
  - mount of the NFS share hangs and times out, ping works
  - showmount cannot reach the head node from compute nodes
cause: The NFS service is stopped, a firewall or security group blocks it, or the network and DNS were not ready at boot.
steps:
  - do: Check the name and the service. NFSv4 needs only TCP 2049; version 3 also needs rpcbind and mountd.
    run: getent hosts {server}; rpcinfo -p {server}
changes:
  - by: admin
    do: Start `nfs-server` and allow those ports from the cluster's subnet.
    basis: suggested
  - by: admin
    do: Add `_netdev,x-systemd.automount` to the options in `/etc/fstab`.
    when: it fails only at boot
    basis: suggested
sources:
  - https://github.com/stefanha/nfs-utils/blob/vsock/utils/mount/error.c
  - https://github.com/stefanha/nfs-utils/blob/vsock/utils/mount/stropts.c
  - https://github.com/stefanha/nfs-utils/blob/vsock/utils/mount/network.c
examples: "mount.nfs: Connection timed out"
