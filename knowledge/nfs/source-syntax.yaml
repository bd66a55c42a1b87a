title: The NFS source is not written as server:/path
match:
  - "remote share not in 'host:dir' format"
  - "directory to mount not in host:dir format"
  - "NFS URLs are not supported"
  - "closing bracket missing from server address"
cause: The colon is missing, the source is a URL, or an empty variable left out the server.
changes:
  - by: admin
    do: Write it as `head:/export/home`, with an IPv6 address in brackets, in the command, `/etc/fstab` or the automount map.
    basis: upstream
sources: https://github.com/stefanha/nfs-utils/blob/vsock/utils/mount/parse_dev.c
examples: "mount.nfs: remote share not in 'host:dir' format"
