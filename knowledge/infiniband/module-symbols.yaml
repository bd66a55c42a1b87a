title: A kernel module was built against a different RDMA stack
match:
  - disagrees about version of symbol ib_
  - disagrees about version of symbol rdma_
  - disagrees about version of symbol mlx5_
gives_way_to:
  - "nvidia/peermem"
  - "lustre/symbol-mismatch"
  - "beegfs/module-build"
symptoms:
  - Lustre, BeeGFS or NFS RDMA modules stopped loading after installing MLNX_OFED
cause: MLNX_OFED replaces ib_core and the mlx drivers. A module built for the distribution's versions (NFS over RDMA, Lustre, BeeGFS, nvidia-peermem) then cannot load, and the reverse is true too.
steps:
  - by: admin
    do: See where the two modules come from.
    run: modinfo -n ib_core {module}
changes:
  - by: admin
    do: Rebuild the module against /usr/src/ofa_kernel/default, or install MLNX_OFED's own version of it. Reinstall the NVIDIA driver after MLNX_OFED, not before.
    basis: suggested
sources:
  - https://github.com/cifsd-team/ksmbd/issues/574
  - https://github.com/Mellanox/nv_peer_memory/issues/79
examples: "rpcrdma: disagrees about version of symbol ib_mr_pool_destroy"
