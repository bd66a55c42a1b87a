title: The shared file system is slow
symptoms:
  - shared filesystem is extremely slow today for everyone
  - ls and cd take ages in my home or project directory
  - reading and writing on the NFS share is very slow
  - jobs spend their time in iowait on shared storage
  - disk I/O crawls when many jobs run at once
  - EFS or FSx throughput suddenly dropped and jobs slowed down
  - writing to scratch is much slower than to local disk
  - everything in the project filesystem is painfully slow, even tab completion
  - opening or saving a file in my home takes many seconds
cause: Usually someone's jobs are flooding it with small files or metadata calls. Otherwise it is nearly full, a server is rebuilding or unreachable, or a cloud volume has used up its throughput allowance.
steps:
  - do: See the type and how full it is, and time a listing from two nodes. Slow on only one means that client or its link.
    run: df -hT {directory}; time ls -l {directory} > /dev/null
  - by: admin
    do: Find the busiest clients, with `nfsiostat` for NFS, job statistics for Lustre or `mmdiag --waiters` for GPFS. On the servers, look for saturated disks.
    run: iostat -x 5 3
changes:
  - by: user
    do: Keep temporary and small files on node-local disk, run fewer I/O-heavy jobs at once, and do not run them from your home directory.
    basis: upstream
  - by: admin
    do: Hold the jobs that cause the load and free space. On a busy NFS server, raise `threads` in /etc/nfs.conf; in a cloud, check the volume's burst credits and throughput.
    basis: suggested
sources:
  - https://github.com/CSCfi/csc-user-guide/blob/master/docs/computing/running/performance-checklist.md
  - https://github.com/CSCfi/csc-user-guide/blob/master/docs/support/tutorials/ml-data.md
