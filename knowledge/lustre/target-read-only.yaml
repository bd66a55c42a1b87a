title: A Lustre target has turned read-only
weight: broad
match: "operation {operation} to node {nid} failed: rc = -30"
cause: The server refused a write. Its backing file system usually went read-only after a disk or journal error; less often it is exported read-only on purpose.
steps:
  - do: An `R` after a target marks it read-only. Send its name to the administrators.
    run: lfs df
  - by: admin
    do: On that server, find the first storage error.
    run: dmesg -T | grep -iE 'LDISKFS|I/O error|read-only'
changes:
  - by: admin
    do: Repair the storage path, unmount the target, and check it with Lustre's own e2fsprogs (`e2fsck -fn` first) before mounting again.
    risk: Clients wait while it is away, and a repair can discard damaged files.
    undo: Restore a device-level copy made before the repair.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/ptlrpc/client.c
examples: "LustreError: 11-0: work-OST0001-osc-ffff88: operation ost_write to node 10.0.0.7@o2ib failed: rc = -30"
