title: NVSHMEM has no transport to another GPU
match:
  - building transport map failed
  - "Peer GPU {peer} is not accessible, exiting"
  - Unable to initialize any transports. returning error
  - phrase: "init failed for transport: IBGDA"
    with_any: ["non-zero status", "Assertion", "Traceback"]
cause: GPUs without peer-to-peer access need a network transport with GPUDirect RDMA, and none started. The peer-memory module or verbs library is missing, or the fabric is not InfiniBand.
steps:
  - do: Look for the module and an adapter, then rerun with `NVSHMEM_DEBUG=INFO` for each transport's reason.
    run: lsmod | grep -E 'peermem|nv_peer_mem'; ibv_devinfo -l
changes:
  - by: admin
    when: the module is missing on an InfiniBand or RoCE node
    do: Load it, now and at boot.
    apply: modprobe nvidia-peermem
    basis: suggested
  - by: user
    when: the fabric is Slingshot or EFA
    do: Use an NVSHMEM built with libfabric, and select it.
    file: job script
    set: export NVSHMEM_REMOTE_TRANSPORT=libfabric
    basis: upstream
sources:
  - https://github.com/NVIDIA/nvshmem/blob/devel/src/host/transport/transport.cpp
  - https://github.com/NVIDIA/nvshmem/blob/devel/src/host/topo/topo.cpp
  - https://github.com/NVIDIA/nvshmem/blob/devel/src/include/host/env/env_defs.h
examples: "topo.cpp:420: [GPU 0] Peer GPU 8 is not accessible, exiting ...\ninit.cu:1035: non-zero status: 3 building transport map failed"
