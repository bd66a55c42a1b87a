title: A CephFS client stopped answering the metadata server
match:
  - failing to respond to capability release
  - evicting unresponsive client
  - Evicting (and blocklisting) client session
symptoms:
  - CephFS directory hangs on one client and the MDS reports slow requests
  - "one node lost access to CephFS and is gone from the client list while the others work"
cause: A hung or cut-off client holds capabilities that others need. Once evicted, it gets "Permission denied" on the whole mount.
steps:
  - by: admin
    do: Find the client.
    run: ceph health detail; ceph osd blocklist ls
changes:
  - by: admin
    do: Mend that node's network or memory pressure and remount. The option `recover_session=clean` reconnects by itself, dropping unwritten data.
    risk: A forced remount, like that option, loses data that the client had not written.
    undo: It cannot be undone; rerun the affected jobs.
    basis: suggested
sources:
  - https://github.com/ceph/ceph-csi/issues/5265
  - https://github.com/gregkh/linux/blob/linux-6.1.y/Documentation/filesystems/ceph.rst
examples: "log [WRN] : evicting unresponsive client cn04 (4410), after 301.2 seconds"
