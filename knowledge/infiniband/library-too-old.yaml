title: The RDMA library loaded is not the release that the program was built with
match:
  - "libibverbs.so.1: version `IBVERBS_{version}' not found"
  - "libmlx5.so.1: version `MLX5_{version}' not found"
cause: MPI, UCX or a provider was built against a newer rdma-core or MLNX_OFED than the copy found here. `IBVERBS_PRIVATE` means that libibverbs and a provider or tool come from different releases, typically with the host's libraries bound into a container.
steps:
  - do: The path in the message is the copy that was loaded. See whether there are others, and which package owns it.
    run: /sbin/ldconfig -p | grep -E 'libibverbs|libmlx5'; echo $LD_LIBRARY_PATH
changes:
  - by: user
    do: Take conda's or an application's copy off `LD_LIBRARY_PATH`, or use an MPI and UCX built for this node's drivers. In a container, take all the RDMA libraries from the image or all from the host.
    basis: suggested
  - by: admin
    when: it is the system's copy
    do: Install one release of rdma-core or MLNX_OFED on build and compute nodes alike, with no packages left from the other.
    basis: suggested
sources:
  - https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/libibverbs.map.in
  - https://github.com/linux-rdma/rdma-core/blob/master/providers/mlx5/libmlx5.map
examples:
  - "./app: /lib64/libibverbs.so.1: version `IBVERBS_1.12' not found (required by /opt/ucx/lib/ucx/libuct_ib.so.0)"
  - "ibv_devinfo: /lib64/libibverbs.so.1: version `IBVERBS_PRIVATE_34' not found (required by ibv_devinfo)"
  - "./app: /lib64/libmlx5.so.1: version `MLX5_1.14' not found (required by /opt/ucx/lib/ucx/libuct_ib.so.0)"
