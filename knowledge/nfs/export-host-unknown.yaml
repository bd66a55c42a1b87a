title: The NFS server cannot resolve a client named in its exports
match: "exportfs: Failed to resolve"
cause: The name is misspelt or retired, or DNS was not ready when the server started. That client does not get the export.
steps:
  - by: admin
    do: On the server, look the name up.
    run: getent hosts {client}
changes:
  - by: admin
    do: Correct the name in `/etc/exports`, add it to `/etc/hosts`, or export to the cluster's subnet.
    apply: exportfs -ra
    basis: suggested
sources: https://github.com/stefanha/nfs-utils/blob/vsock/support/export/client.c
examples: "exportfs: Failed to resolve cn04"
