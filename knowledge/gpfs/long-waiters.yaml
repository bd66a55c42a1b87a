title: GPFS hangs with long waiters
symptoms:
  - gpfs hangs and mmdiag shows long waiters
  - commands on the gpfs filesystem freeze
  - spectrum scale reports a deadlock
  - everything on GPFS stalls for minutes at a time on all nodes
  - Storage Scale I/O pauses periodically across the cluster
cause: Threads are waiting on one slow node, disk or network path, or the file system is nearly full.
steps:
  - by: admin
    do: Follow the oldest waiter to the node or disk that it names.
    run: mmlsnode -N waiters -L
  - by: admin
    do: Check free space and inodes.
    run: mmdf {filesystem}
changes:
  - by: admin
    do: Mend that node or path. Collect `gpfs.snap --deadlock` before restarting anything.
    basis: suggested
sources:
  - https://www.ibm.com/docs/en/storage-scale/5.2.3?topic=issues-delays-deadlocks
  - http://www.rejected.io/2014/08/gpfs-node-rejects-watching-the-waiters/
