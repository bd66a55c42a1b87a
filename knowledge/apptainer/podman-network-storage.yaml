title: Rootless Podman's storage is on a network file system
match:
  - "Network file system detected as backing store"
  - "'overlay' is not supported over {filesystem}"
  - phrase: "lsetxattr {path}: operation not supported"
    with_any: [podman, containers/storage]
cause: Podman keeps images in your home directory, but NFS, Lustre and GPFS do not support the ID mapping and attributes that it needs.
changes:
  - by: user
    do: Keep the storage on a local disk.
    file: ~/.config/containers/storage.conf
    where: the [storage] table
    set: graphroot = "{directory}"
    values: {directory: a folder of yours on the node's own disk}
    basis: upstream
sources: https://github.com/containers/podman/blob/main/troubleshooting.md
examples: "WARN[0000] Network file system detected as backing store.  Enforcing overlay option `force_mask=\"700\"`."
