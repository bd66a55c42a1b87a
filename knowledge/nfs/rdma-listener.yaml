title: The NFS server cannot listen on RDMA
match: "Unable to request RDMA services"
cause: The kernel's NFS over RDMA module does not load, often because a vendor OFED was installed without its NFS package.
steps:
  - by: admin
    do: Load it, and look for symbol errors.
    run: modprobe rpcrdma; dmesg | tail
changes:
  - by: admin
    do: Install the NFS-RDMA module that matches the RDMA stack, and restart `nfs-server`. Clients can use TCP meanwhile.
    basis: suggested
sources: https://github.com/stefanha/nfs-utils/blob/vsock/utils/nfsd/nfssvc.c
examples: "rpc.nfsd: Unable to request RDMA services: Protocol not supported"
