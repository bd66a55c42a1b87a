title: NFS is much slower than a local disk
symptoms:
  - untarring or git checkout on NFS takes minutes, locally seconds
  - writing many small files to the NFS home is extremely slow
  - NFS throughput drops when many nodes read at once
  - compiling on the NFS share is ten times slower than in /tmp
  - NFS only reaches 100 MB/s although we have a fast network
  - pip install into a venv on NFS takes many minutes
cause: Each file creation waits for a round trip and for the server's disk. Otherwise one job is saturating the server, it has too few threads, the mount uses `sync` or `noac`, or it goes over the slow management network.
steps:
  - do: Look at the server's address and the options, then at the round-trip times.
    run: nfsstat -m; nfsiostat 5 2
  - by: admin
    do: On the server, look for saturated disks and few threads.
    run: iostat -x 5 2; cat /proc/fs/nfsd/threads
changes:
  - by: user
    do: Unpack, build and write small files on node-local disk (`$TMPDIR`), and copy one archive back.
    basis: suggested
  - by: admin
    do: Mount over the fast network, drop `sync` and `noac` from the clients' options unless they are needed, and raise `threads` under `[nfsd]` in /etc/nfs.conf. Exporting with `async` is faster but loses data in a server crash.
    basis: suggested
sources:
  - https://github.com/stefanha/nfs-utils/blob/vsock/utils/mount/nfs.man
  - https://github.com/stefanha/nfs-utils/blob/vsock/utils/exportfs/exports.man
