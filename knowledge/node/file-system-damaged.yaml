title: A local file system found damage and stopped writing
match:
  - Remounting filesystem read-only
  - EXT4-fs error (device
  - LDISKFS-fs error (device
  - Unmount and run xfs_repair
  - Metadata corruption detected at
  - Corruption of in-memory data
  - Please unmount the filesystem and rectify the problem
  - Structure needs cleaning
gives_way_to: [node/disk-failing]
cause: Its metadata is inconsistent, or the device beneath it failed.
steps:
  - by: admin
    do: Look for disk errors first; repairing on a failing disk makes things worse.
    run: dmesg -T | grep -iE 'I/O error|medium'
changes:
  - by: admin
    do: Unmount it, check with `e2fsck -fn` or `xfs_repair -n`, then repair. Lustre targets need Lustre's own e2fsprogs.
    risk: A repair can discard damaged files.
    undo: Restore from an image or backup taken first.
    basis: suggested
sources:
  - https://github.com/gregkh/linux/blob/linux-6.1.y/fs/ext4/super.c
  - https://github.com/gregkh/linux/blob/linux-6.1.y/fs/xfs/xfs_error.c
examples: "EXT4-fs (sda3): Remounting filesystem read-only"
