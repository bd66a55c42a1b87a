title: fusermount refuses this mount point or option
match:
  - only allowed if 'user_allow_other' is set in
  - user has no write access to mountpoint
  - mounting over filesystem type {type} is forbidden
gives_way_to: apptainer/*
cause: Users may put sshfs, rclone or squashfuse mounts only on a directory that they can write, on certain file system types, and without `allow_other`.
steps:
  - do: See the mount point's owner and file system.
    run: ls -ld {directory}; stat -f -c %T {directory}
changes:
  - by: user
    do: Mount on a new directory of your own under `/tmp`, and leave out `allow_other` and `allow_root`.
    basis: upstream
sources:
  - https://github.com/libfuse/libfuse/blob/master/util/fusermount.c
  - https://github.com/libfuse/libfuse/blob/master/util/fuser_conf.c
examples: "fusermount3: option allow_other only allowed if 'user_allow_other' is set in /etc/fuse.conf"
