title: NCCL cannot register GPU memory with the network adapter
match:
  - Call to ibv_reg_mr failed with error Bad address
  - Call to ibv_reg_mr_iova2 failed with error Bad address
  - Call to ibv_reg_mr_iova2 failed with error Invalid argument
  - Call to ibv_reg_dmabuf_mr failed
cause: GPUDirect RDMA needs a working nvidia-peermem module or DMA-BUF support, and this node has neither.
steps:
  - do: See whether the module is loaded on every node.
    run: lsmod | grep -E 'nvidia_peermem|nv_peer_mem'
changes:
  - by: user
    do: Go through host memory meanwhile, which is slower.
    file: job script
    set: export NCCL_NET_GDR_LEVEL=LOC
    basis: suggested
  - by: admin
    do: Load the module, now and at each boot.
    apply: modprobe nvidia-peermem
    basis: upstream
sources: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/gpu_troubleshooting.rst
examples: "NCCL WARN Call to ibv_reg_mr_iova2 failed with error Bad address"
