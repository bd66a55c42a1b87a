title: The kernel refused to pin a buffer for RDMA
weight: broad
match:
  - ibv_reg_mr() failed
  - phrase: Cannot allocate memory
    with_any: [ibv_reg_mr, rdma_reg_msgs]
  - phrase: reg_mr failed
    with_any: [rping, rdma, ibv_]
  - phrase: Failed to register memory
    with_any: [rdma_context, rdma_transport, ibv_, mlx5]
gives_way_to: [infiniband/memlock-limit, nccl/*, ucx/*, mvapich/*, openmpi/*]
cause: "\"Cannot allocate memory\" (errno 12) nearly always means the locked-memory limit, above all if it works for root. \"Bad address\" (14) means GPU memory without the peer-memory module, or an invalid buffer. Other reasons point to the adapter's own limits."
steps:
  - do: Where the program runs, the limit should be `unlimited`, and GPU buffers need the module.
    run: ulimit -l; lsmod | grep -E 'peermem|nv_peer_mem'
  - by: admin
    do: If it is unlimited, look for `CREATE_MKEY` failures and for processes that hold many regions.
    run: dmesg -T | grep mlx5; rdma resource show
changes:
  - by: admin
    when: it is limited
    do: Lift it and log in again. Services and batch daemons need `LimitMEMLOCK=infinity` in their unit, and Docker needs `--ulimit memlock=-1`.
    file: /etc/security/limits.conf
    add: "* - memlock unlimited"
    basis: suggested
  - by: admin
    when: the buffer is on an NVIDIA GPU
    do: Load the module.
    apply: modprobe nvidia-peermem
    basis: suggested
sources:
  - https://github.com/kvcache-ai/Mooncake/blob/main/docs/source/troubleshooting/troubleshooting.md
  - https://github.com/linux-rdma/rdma-core/blob/master/librdmacm/examples/rping.c
  - https://github.com/ovis-hpc/ldms/issues/1474
examples:
  - "ibv_reg_mr: Cannot allocate memory"
  - "E0102 10:12:01.4410 rdma_context.cpp:203] Failed to register memory 0x7f2a00000000: Bad address [14]"
