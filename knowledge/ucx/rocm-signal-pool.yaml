title: UCX ran out of signals for AMD GPU copies
match: increase the maximum number of signal pool elements
cause: More GPU copies are in flight than the pool has signals for.
changes:
  - by: user
    do: Keep fewer nonblocking transfers open, or raise the variable that the message names.
    basis: upstream
sources: https://github.com/openucx/ucx/blob/master/src/uct/rocm/ipc/rocm_ipc_ep.c
examples: "rocm_ipc_ep.c:140 UCX  ERROR increase the maximum number of signal pool elements with UCX_ROCM_IPC_SIGPOOL_MAX_ELEMS"
