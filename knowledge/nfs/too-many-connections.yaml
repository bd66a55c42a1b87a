title: The NFS server drops connections beyond its limit
match:
  - too many open connections, consider increasing the
cause: The limit follows the number of nfsd threads, and the default is too low for a cluster.
steps:
  - by: admin
    do: See the thread count.
    run: cat /proc/fs/nfsd/threads
changes:
  - by: admin
    do: Raise it; if it is already 64 or more, double it instead.
    file: /etc/nfs.conf
    where: the [nfsd] section
    set: threads=64
    apply: rpc.nfsd 64
    basis: upstream
sources: https://github.com/gregkh/linux/blob/linux-6.1.y/net/sunrpc/svc_xprt.c
examples: "nfsd: too many open connections, consider increasing the number of threads"
