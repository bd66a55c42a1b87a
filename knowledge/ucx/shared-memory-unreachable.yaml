title: UCX cannot attach to another rank's shared memory
weight: broad
match:
  - mm ep failed to connect to remote FIFO id
  - "shm_open(file_name={name} flags={flags}) failed"
  - "failed to connect to remote peer with mm"
  - "Failed to attach to remote mmid"
  - "UCX ERROR Error returned from shm_open"
cause: The other rank has died, the ranks are in containers with separate /dev/shm or IPC namespaces, or a clean-up removed the segment.
steps:
  - do: Look for an earlier crash of a rank on that node, and check that /dev/shm is writable and has room.
    run: ls -ld /dev/shm; df -h /dev/shm
changes:
  - by: user
    when: each rank has its own container
    do: Let them share the host's /dev/shm and IPC namespace; with Apptainer, drop `--contain` and `--ipc`.
    basis: suggested
  - by: user
    do: Do without shared memory, which is slower within a node.
    file: job script
    set: export UCX_TLS=^sm
    basis: suggested
sources:
  - https://github.com/openucx/ucx/blob/master/src/uct/sm/mm/base/mm_ep.c
  - https://github.com/openucx/ucx/blob/master/src/uct/sm/mm/posix/mm_posix.c
  - https://github.com/openucx/ucx/blob/v1.6.1-rc1/src/uct/sm/mm/base/mm_ep.c
examples: "mm_ep.c:172 UCX  ERROR mm ep failed to connect to remote FIFO id 0xc000000c0000113a: Shared memory error"
