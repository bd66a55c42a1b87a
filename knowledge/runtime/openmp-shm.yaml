title: The OpenMP runtime cannot use /dev/shm
match:
  - "Function Can't open SHM failed"
  - "Function Can't open SHM2 failed"
cause: The runtime registers itself in a small file in `/dev/shm`, which is missing, full or not writable on this node or in this container.
steps:
  - do: Expect mode `drwxrwxrwt` and free space.
    run: ls -ld /dev/shm; df -h /dev/shm
changes:
  - by: user
    do: Remove your own stale `__KMP_REGISTERED_LIB_*` files there, or bind `/dev/shm` into the container. Otherwise send the administrators the node's name.
    basis: suggested
sources: https://github.com/compiler-explorer/compiler-explorer/issues/5483
examples: "OMP: Error #179: Function Can't open SHM2 failed:"
