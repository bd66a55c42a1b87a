title: UCX could not get System V shared memory
match:
  - "shmget(size={size} flags={flags}) for {pool} failed"
  - "please check shared memory limits by 'ipcs -l'"
  - "shmat(shmid={id}) failed"
cause: "\"No space left\" means that the kernel's segment limit is reached; \"Operation not permitted\" is a refused request for huge pages. An attach fails when ranks are in separate IPC namespaces, or the peer has died."
steps:
  - do: Compare the limits with what is in use.
    run: ipcs -l; ipcs -u
changes:
  - by: user
    do: Use POSIX shared memory instead; for the huge-page case, `UCX_SYSV_HUGETLB_MODE=n` is enough.
    file: job script
    set: export UCX_TLS=^sysv
    basis: suggested
  - by: admin
    when: the segment limit is reached
    do: Remove leftover segments and raise `kernel.shmmni`.
    basis: upstream
sources:
  - https://github.com/openucx/ucx/blob/master/src/ucs/sys/sys.c
  - https://github.com/open-mpi/ompi/issues/6084
examples: "sys.c:915 UCX  ERROR shmget(size=2097152 flags=0x7b0) for mm_recv_desc failed: No space left on device"
