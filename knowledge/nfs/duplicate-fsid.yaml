title: Two NFS exports have the same file handle
match: "have same filehandle for {client}, using first"
cause: They share an `fsid`, or lie on cloned file systems with one UUID, so clients that mount the second may be served the first.
steps:
  - by: admin
    do: Compare the `fsid` values.
    run: exportfs -v
changes:
  - by: admin
    do: Give each export its own `fsid=` in `/etc/exports`.
    apply: exportfs -ra
    risk: Clients of the changed export get stale handles until they remount.
    undo: Restore the old value and run `exportfs -ra`.
    basis: suggested
sources: https://github.com/stefanha/nfs-utils/blob/vsock/utils/mountd/cache.c
examples: "rpc.mountd[812]: /export/a and /export/b have same filehandle for 10.0.0.0/24, using first"
