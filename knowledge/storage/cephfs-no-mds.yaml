title: The CephFS mount finds no metadata server
match:
  - no mds server is up or the cluster is laggy
  - no mds (Metadata Server) is up
cause: No MDS is active, the monitors are unreachable, or the key has no rights on that file system.
steps:
  - by: admin
    do: Look for an active MDS.
    run: ceph fs status
changes:
  - by: admin
    do: Start an MDS, allow ports 3300, 6789 and 6800-7568, and check `name=` and `fs=` in the mount options.
    basis: suggested
sources:
  - https://github.com/ceph/ceph/pull/32164
  - https://github.com/rook/rook/issues/15544
examples: "mount error: no mds server is up or the cluster is laggy"
