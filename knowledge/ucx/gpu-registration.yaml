title: The InfiniBand adapter cannot register GPU memory
match:
  - Couldn't enable GPUDirect RDMA
  - "failed to register address {address} (cuda)"
  - "failed to register address {address} (rocm)"
  - phrase: "ibv_reg_mr(address={call...}) failed: Bad address"
    with_any: [UCX, ib_md.c]
cause: The buffer could not be pinned. For GPU memory, the peer-memory module is not loaded, the GPU's BAR1 window is full, or UCX took it for host memory. For host memory, the buffer is read-only, freed or too short.
steps:
  - do: On the node, check the module and UCX's GPU support.
    run: lsmod | grep -E 'peermem|nv_peer_mem'; ucx_info -d | grep -E 'cuda|rocm'
changes:
  - by: user
    do: Stage GPU data through the host. If memory is misdetected, also set `UCX_MEMTYPE_CACHE=n`.
    file: job script
    set: export UCX_IB_GPU_DIRECT_RDMA=n
    basis: suggested
  - by: admin
    when: the module is missing
    do: Load it now and at boot.
    apply: modprobe nvidia-peermem
    basis: upstream
sources:
  - https://github.com/openucx/ucx/blob/master/src/uct/ib/base/ib_md.c
  - https://github.com/openucx/ucx/blob/master/docs/source/faq.md
examples: "ib_md.c:349 UCX  ERROR ibv_reg_mr(address=0x7f1000000000, length=4194304, access=0xf) failed: Bad address"
