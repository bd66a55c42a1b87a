title: The file system is mounted already, or still being mounted
match:
  - phrase: "{path} is busy or already mounted"
    with_any: [mount.nfs]
  - already mounted or mount point busy
  - "according to {table} {device} is already mounted on"
  - "mount.lustre: mount {device} at {path} failed: Device or resource busy"
  - "mount.lustre: mount {device} at {path} failed: File exists"
  - phrase: "Is the backend filesystem mounted"
    with_any: [lustre, /etc/mtab, /proc/mounts]
gives_way_to: [lustre/in-recovery, lustre/already-mounted, lustre/multihost]
cause: It is mounted there or elsewhere, or another mount or unmount of it is still running. A disk may also be held by multipath or RAID. A Lustre server in recovery turns new clients away as busy too.
steps:
  - do: See what is mounted, and whether another mount command is at work.
    run: findmnt {path}; pgrep -a mount
  - by: admin
    do: The kernel log names a busy device or a refused connection.
    run: dmesg -T | tail -n 30
changes:
  - by: admin
    do: Let only one of fstab, autofs and your scripts mount it, one mount at a time, and test with `mountpoint -q` first. For a multipath disk, use its `/dev/mapper` name.
    basis: suggested
sources:
  - https://github.com/lustre/lustre-release/blob/master/lustre/utils/mount_lustre.c
  - https://github.com/util-linux/util-linux/blob/master/libmount/src/context_mount.c
  - https://github.com/RSE-Cambridge/data-acc/issues/119
examples: "mount.nfs: /home is busy or already mounted"
