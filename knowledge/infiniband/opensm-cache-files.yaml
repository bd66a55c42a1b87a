title: OpenSM cannot use its saved addresses
weight: warning
match:
  - Error restoring Guid-to-Lid persistent database
  - Error initializing Guid-to-Lid persistent database
  - Error restoring Guid-to-Mkey persistent database
  - Error restoring neighbor link persistent database
  - "ERR 0312: Illegal LID range"
  - "ERR 0313: LID range"
cause: A file in /var/cache/opensm is unreadable or damaged, often after a full disk or a crash, or it was written under another `lmc` setting.
steps:
  - by: admin
    do: Check the files and the space left.
    run: ls -l /var/cache/opensm; df -h /var/cache/opensm
changes:
  - by: admin
    do: Stop OpenSM, move the damaged guid2lid or neighbors file aside, and start it again. Restore guid2mkey from a backup instead.
    risk: Ports may get new addresses, which breaks running jobs.
    undo: Stop OpenSM and put the file back.
    basis: suggested
sources:
  - https://github.com/linux-rdma/opensm/blob/master/opensm/osm_lid_mgr.c
  - https://github.com/linux-rdma/opensm/blob/master/opensm/osm_subnet.c
examples: "osm_lid_mgr_init: ERR 0317: Error restoring Guid-to-Lid persistent database"
