title: Lustre rejects the mount's options or name
weight: broad
match:
  - phrase: "Are the mount options correct"
    with_any: [lustre, Check the syslog, multiple causes]
  - "Unknown option '{option}', won't mount"
  - "mount.lustre: mount {device} at {path} failed: Invalid argument"
cause: An option is misspelt or unknown to this release, the file system's name is wrong, or the client could not use the configuration that the MGS sent.
steps:
  - by: admin
    do: The kernel's line gives the reason.
    run: dmesg -T | grep -E 'Lustre|LNet' | tail
changes:
  - by: admin
    do: Mount with no options and the exact name, then add them back one at a time. If that fails too, compare `lctl --version` with the servers'.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/utils/mount_lustre.c
examples: "mount.lustre: mount 10.0.0.5@tcp:/work at /work failed: Invalid argument\nThis may have multiple causes."
