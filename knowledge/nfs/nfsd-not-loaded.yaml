title: The kernel's NFS server is not available
match:
  - "Unable to access /proc/fs/nfsd errno"
  - "Please try, as root, 'mount -t nfsd nfsd"
cause: The `nfsd` module is not loaded, as after a kernel update without a reboot, or the server runs in a container that may not mount its control file system.
changes:
  - by: admin
    do: Load the module on the host and start the service there.
    apply:
      - modprobe nfsd
      - systemctl restart nfs-server
    basis: suggested
sources: https://github.com/stefanha/nfs-utils/blob/vsock/utils/nfsd/nfssvc.c
examples: "rpc.nfsd: Unable to access /proc/fs/nfsd errno 2 (No such file or directory)."
