title: UCX ran out of file descriptors
match:
  - "UCX ERROR {call...}: Too many open files"
  - the maximal number of files that could be opened simultaneously was reached
cause: Over TCP, each rank keeps a socket for each peer, and the limit on open files is too low for the job.
changes:
  - by: user
    do: Raise the limit to its ceiling; if the cluster has InfiniBand, find out why TCP is in use.
    file: job script
    add: ulimit -n $(ulimit -Hn)
    basis: reproduced
    tested_on: MPICH 4.0
sources: https://github.com/openucx/ucx/blob/master/src/ucs/sys/sock.c
examples: "sock.c:140 UCX  ERROR socket create failed: the maximal number of files that could be opened simultaneously was reached"
