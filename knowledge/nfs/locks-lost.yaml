title: The NFS client lost its locks or state
match:
  - Lock reclaim failed
  - state manager failed on NFSv4 server
  - check lease failed on NFSv4 server
  - "NFS: {server}: lost {count} locks"
cause: The lease ran out during an outage or server restart, or two clients use one host name. Programs that held locks get I/O errors.
steps:
  - by: admin
    do: Look for an outage just before, and check that the name is unique.
    run: dmesg -T | grep -i nfs | tail -20; hostname
changes:
  - by: admin
    do: Give each node its own name before it mounts, and restart the affected programs. Remount if the messages go on.
    basis: suggested
sources: https://github.com/gregkh/linux/blob/linux-6.1.y/fs/nfs/nfs4state.c
examples: "NFS: nfs4_reclaim_open_state: Lock reclaim failed!"
