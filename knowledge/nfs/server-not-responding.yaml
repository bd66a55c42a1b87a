title: The NFS server is not answering this client
match:
  - "nfs: server {server} not responding"
  - NFS server {server} not responding
  - "lockd: server {server} not responding"
symptoms:
  - df and ls hang on the nfs mount
  - home directories freeze on the compute nodes
  - everything that touches /home hangs on all nodes
  - nodes hang on the NFS share since the head node rebooted
  - logins and jobs freeze when the NFS server is loaded
cause: The server is down or overloaded, or the path to it drops packets. Hard mounts wait ("still trying"); soft mounts return I/O errors ("timed out").
steps:
  - do: Try from this and another client. If only one fails, suspect its link, MTU or a stuck connection.
    run: rpcinfo -t {server} nfs
  - by: admin
    do: On the server, look for saturated disks and too few threads.
    run: iostat -x 5 3; cat /proc/fs/nfsd/threads
changes:
  - by: user
    do: Move heavy job I/O to scratch or node-local disk.
    basis: suggested
  - by: admin
    do: Raise the number of nfsd threads.
    when: the server is busy and runs fewer than 64 threads
    file: /etc/nfs.conf
    where: the [nfsd] section
    set: threads=64
    apply: rpc.nfsd 64
    basis: suggested
  - by: admin
    do: Drain the client and remount or reboot it.
    when: only one client is stuck
    basis: suggested
sources:
  - https://github.com/gregkh/linux/blob/linux-6.1.y/net/sunrpc/clnt.c
  - https://lore.kernel.org/linux-nfs/C81F82EF-81F0-432D-B727-F496F807CEB3@oracle.com/
examples: "kernel: nfs: server nas1 not responding, still trying"
