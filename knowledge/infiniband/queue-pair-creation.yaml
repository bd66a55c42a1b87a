title: The adapter could not create a queue pair
weight: broad
match:
  - "failed to create {type} QP TX wr"
  - Couldn't create QP
  - phrase: Unable to create QP
    with_any: [Failed to create QP, Couldn't create IB resources]
  - Fail to create qp on rank
  - Couldn't create CQ
  - rdma_create_qp failed
  - phrase: "ibv_create_qp failed"
    unless: ["Retrying with default sl"]
  - "ibv_create_cq failed"
  - "ibv_create_cq(cqe={size}) failed"
  - "ibv_alloc_pd() failed"
  - "mlx5dv_create_qp failed"
  - "Requested QP size might be too big"
  - phrase: "Cannot allocate memory"
    with_any: ["rdma_create_qp", "ibv_create_qp", "ibv_create_cq", "ibv_create_srq", "ibv_alloc_pd"]
  - "rdma_create_qp: Invalid argument"
  - "Failed to create QP: Cannot allocate memory"
  - "Failed to create QP: Invalid argument"
  - phrase: "Failed to create completion queue"
    with_any: ["rdma", "ibv_", "mlx5"]
  - "Failed to allocate new protection domain"
  - "ibv_create_srq_ex(device={device}) failed"
  - "Can't allocate TX resources, try to decrease dcis number"
  - "create qp: failed on ibv_cmd_create_qp"
  - "failed to create QP, unsupported QP type"
  - phrase: "mlx5dv_create_qp({type}) failed"
    unless: ["UCX DEBUG {device} mlx5dv_create_qp"]
  - "mlx5dv_create_cq(cqe={size}) failed"
  - "failed to create DC target"
  - "failed to create DCI:"
  - "failed to create SRD QP on"
  - "failed to create a dummy ud qp"
  - "Couldn't create rdma new QP"
  - "Couldn't create rdma old QP"
  - "Couldn't create SRQ"
  - "Couldn't allocate PD"
  - "Couldn't create a receiver CQ"
  - "Failed to create CQs"
  - "Unable to create verbs CQ"
gives_way_to:
  - "infiniband/memlock-limit"
  - "nccl/memlock"
cause: "\"Cannot allocate memory\" means a low locked-memory limit, or that the adapter's queue pairs are used up. \"Invalid argument\" or \"not supported\" means that this device cannot do the size or type asked for."
steps:
  - do: Compare the limit, the number in use and the adapter's maximum.
    run: ulimit -l; rdma resource show; ibv_devinfo -v | grep -E 'hca_id|max_qp'
changes:
  - by: user
    do: Have memlock raised to unlimited, and name the real fabric port (`UCX_NET_DEVICES`, or `-d`). Very large jobs need fewer queue pairs with `UCX_TLS=dc,ud,sm,self`.
    basis: suggested
sources:
  - https://github.com/openucx/ucx/blob/master/src/uct/ib/base/ib_iface.c
  - https://github.com/linux-rdma/perftest/blob/master/src/perftest_resources.c
  - https://github.com/kvcache-ai/Mooncake/blob/main/docs/source/troubleshooting/troubleshooting.md
  - https://github.com/TalTech-HPC-Centre/taltech-hpc-docs/blob/main/docs/mpi.md
examples:
  - "ib_iface.c:1035 UCX  ERROR iface=0x1c20: failed to create UD QP TX wr:256 sge:6 inl:64 resp:0 RX wr:4096 sge:1 resp:0: Invalid argument"
  - "[qelr_create_qp:683]create qp: failed on ibv_cmd_create_qp with 22"
counterexamples:
  - "UCX  DEBUG mlx5_0: mlx5dv_create_qp(DCT) failed: Operation not supported"
  - "<info> ibv_create_qp failed with sl 8, errno: 22. Retrying with default sl."
