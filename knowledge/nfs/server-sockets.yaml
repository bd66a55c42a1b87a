title: The NFS server cannot open its sockets
match:
  - unable to set any sockets for nfsd
  - phrase: writing fd to kernel failed
    with_any: [nfsd]
  - "No V2 or V3 listeners created"
cause: With "Connection refused", rpcbind is not running, and version 3 must register with it. With "Address already in use", another server such as Ganesha holds port 2049.
steps:
  - by: admin
    do: Check both.
    run: systemctl status rpcbind; ss -ltnp | grep :2049
changes:
  - by: admin
    do: Start rpcbind first, or stop the other server.
    apply: systemctl start rpcbind nfs-server
    basis: suggested
sources: https://github.com/stefanha/nfs-utils/blob/vsock/utils/nfsd/nfssvc.c
examples: "rpc.nfsd: writing fd to kernel failed: errno 111 (Connection refused)"
