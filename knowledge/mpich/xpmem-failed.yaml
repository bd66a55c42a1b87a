title: MPICH could not map a neighbour's memory with XPMEM
match:
  - phrase: xpmem_attach failed
    with_any: [error stack, MPIDI_XPMEM]
  - phrase: xpmem_get failed
    with_any: [error stack, MPIDI_XPMEM]
  - phrase: xpmem_make failed
    with_any: [error stack, MPIDI_XPMEM]
  - "xpmem remote segid is unset"
cause: This build copies large messages within a node through the `xpmem` kernel module. The module is not loaded, its device is hidden from the container, or the buffer is not valid host memory.
steps:
  - do: Where the ranks run, the device must exist and be open to you.
    run: ls -l /dev/xpmem
changes:
  - by: user
    do: Do without it, at some cost for large messages.
    file: job script
    set: export MPIR_CVAR_CH4_XPMEM_ENABLE=0
    basis: upstream
sources:
  - https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
  - https://github.com/pmodels/mpich/blob/main/src/mpid/ch4/shm/ipc/xpmem/xpmem_post.h
examples: "MPIDI_XPMEMI_seg_regist(210): xpmem_attach failed (remote_addr=0x7f3a10000000, size=1048576)"
