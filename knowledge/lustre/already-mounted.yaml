title: The Lustre target is already running
match:
  - The target service is already running
  - Double-mount may have compromised the disk journal
  - The MGS service was already started from server
  - "mount.lustre: mount {device} at {path} failed: Operation already in progress"
cause: The target is mounted already, or an earlier unmount has not finished. Mounting it on two servers damages it.
steps:
  - by: admin
    do: Check this server and its failover partner.
    run: lctl dl; findmnt -t lustre,lustre_tgt
changes:
  - by: admin
    do: Leave a running target alone. If only a stale device is left, reboot this server before mounting again.
    basis: suggested
sources:
  - https://github.com/lustre/lustre-release/blob/master/lustre/utils/mount_lustre.c
  - https://github.com/lustre/lustre-release/blob/master/lustre/target/tgt_mount.c
examples: The target service is already running. (/dev/mapper/ost3)
