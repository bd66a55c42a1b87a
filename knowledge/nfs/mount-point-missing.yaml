title: The mount point does not exist on the client
match:
  - phrase: "mount point {path} does not exist"
    with_any: [mount.nfs, mount.nfs4]
  - phrase: "mount point {path} is not a directory"
    with_any: [mount.nfs, mount.nfs4]
cause: The local directory was never made in this node's image, or lies on a file system that is mounted later.
changes:
  - by: admin
    do: Create it, in the node image too, and mount again.
    apply: mkdir -p {path}
    basis: suggested
sources: https://github.com/stefanha/nfs-utils/blob/vsock/utils/mount/error.c
examples: "mount.nfs: mount point /apps does not exist"
