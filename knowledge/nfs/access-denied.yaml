title: The NFS server refuses the mount
match:
  - access denied by server while mounting
  - refused mount request from
  - phrase: "mount(2): Permission denied"
    with_any: [mount.nfs]
  - phrase: "mount.nfs: Operation not permitted"
    with_any: [mount.nfs]
  - "mount.nfs4: Operation not permitted"
symptoms:
  - new node cannot mount the NFS export that the others mount
  - NFS server refuses one client after its address changed
cause: The export does not cover this client's address or that path, needs another `sec=` flavour, or rejects a port above 1023 (NAT).
steps:
  - by: admin
    do: On the server, compare the exports with the client's address.
    run: exportfs -v
  - by: admin
    do: With `sec=krb5`, check the client's keytab and `rpc.gssd`.
    run: klist -k; systemctl status rpc-gssd
changes:
  - by: admin
    do: Export the path to the nodes' subnet, with no space before the bracket.
    file: /etc/exports
    set: "{path} {subnet}(rw,sync,no_subtree_check)"
    apply: exportfs -ra
    basis: suggested
sources: https://github.com/stefanha/nfs-utils/blob/vsock/utils/mount/error.c
examples: "mount.nfs: access denied by server while mounting nas1:/export/home"
