title: Lustre logged an error
role: fallback
match:
  - phrase: "LustreError:"
    with_any: [".c:", rc =, failed]
  - phrase: "LNetError:"
    with_any: [".c:", rc =, failed]
  - "mount.lustre: mount {device} at {path} failed"
cause: "The negative number is an errno: -2 no such file, -5 I/O error, -13 denied, -28 full, -30 read-only, -107 not connected, -108 evicted, -110 timeout, -122 quota."
steps:
  - do: See whether every target answers and has room.
    run: lfs check servers; lfs df -h
  - by: admin
    do: Read the first Lustre line on the client, and the named server's log at that time.
    run: dmesg -T | grep -E 'Lustre|LNet'
sources: https://github.com/lustre/lustre-release/blob/master/lustre/ptlrpc/client.c
examples: "LustreError: 4410:0:(file.c:4393:ll_inode_revalidate_fini()) work: revalidate FID [0x200000007:0x1:0x0] error: rc = -4"
