title: UCX cannot open another rank's shared memory through /proc
match:
  - "open(file_name=/proc/{pid}/fd/{fd} flags={flags}) failed"
  - "Error returned from open in attach. {reason...}. File name is: /proc"
cause: Ranks in separate user or PID namespaces, as with one rootless container for each rank, cannot see each other's descriptors. Outside containers, the peer has usually died.
changes:
  - by: user
    do: Share by file name instead.
    file: job script
    set: export UCX_POSIX_USE_PROC_LINK=n
    basis: suggested
sources:
  - https://github.com/openucx/ucx/blob/master/src/uct/sm/mm/posix/mm_posix.c
  - https://github.com/openucx/ucx/blob/v1.6.1-rc1/src/uct/sm/mm/posix/mm_posix.c
examples: "mm_posix.c:207 UCX  ERROR open(file_name=/proc/4410/fd/21 flags=0x0) failed: Permission denied"
