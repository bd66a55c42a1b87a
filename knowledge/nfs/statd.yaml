title: NFSv3 locking needs rpc.statd
match:
  - rpc.statd is not running but is required for remote locking
  - "lockd: cannot monitor"
  - "Either use '-o nolock' to keep locks local"
  - "STAT_FAIL to {host} for SM_MON of"
  - "failed to create RPC listeners, exiting"
cause: "`rpc.statd` or `rpcbind` is not running or cannot write `/var/lib/nfs`, so locks fail."
steps:
  - by: admin
    do: Look for `status` and `nlockmgr` on client and server.
    run: rpcinfo -p
changes:
  - by: admin
    do: Start both services, or mount with NFSv4, which needs neither.
    apply: systemctl start rpcbind rpc-statd
    basis: upstream
sources:
  - https://github.com/stefanha/nfs-utils/blob/vsock/utils/mount/stropts.c
  - https://github.com/gregkh/linux/blob/linux-6.1.y/fs/lockd/mon.c
examples: "mount.nfs: rpc.statd is not running but is required for remote locking."
