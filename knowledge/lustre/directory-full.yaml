title: A directory has reached the ldiskfs or ext4 index limit
match:
  - index full, reach max htree level
  - Directory index full
  - Large directory feature is not enabled on this filesystem
symptoms:
  - cannot add files to a Lustre directory with millions of entries
cause: One directory holds so many entries, typically ten million or more, that creating another fails with "No space left on device".
steps:
  - by: admin
    do: Find who is creating the files; the message gives the directory's inode.
    run: dmesg -T | grep -i 'index full'
changes:
  - by: user
    do: Spread the files over subdirectories or pack them into archives.
    basis: suggested
sources: https://github.com/gregkh/linux/blob/linux-6.1.y/fs/ext4/namei.c
examples: "LDISKFS-fs warning (device dm-2): ldiskfs_dx_add_entry:2629: Directory (ino: 8812) index full, reach max htree level :2"
