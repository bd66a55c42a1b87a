title: The RDMA libraries do not match the loaded kernel modules
match:
  - does not support the kernel ABI of
  - "kernel ABI version {version} doesn't match library version"
  - "ibv_exp_query_device({device}) returned"
  - "ibv_exp_query_device: invalid comp_mask"
  - "ibv_query_device({device}) returned 38"
  - "ibv_query_device_ex({device}) returned 38"
  - "installed libmlx5 version matches the one UCX was compiled with"
cause: Libraries from MLNX_OFED or a container are running on other modules, typically the distribution's own after a kernel update and reboot.
steps:
  - do: Compare them. A module under `kernel/drivers` is the distribution's; MLNX_OFED's are under `extra` or `updates`.
    run: ofed_info -s; modinfo -n ib_uverbs
changes:
  - by: admin
    do: Rebuild with `mlnxofedinstall --add-kernel-support` and reboot, or use the distribution's drivers with its rdma-core. Then rebuild UCX and MPI against them.
    basis: reported
sources:
  - https://github.com/open-mpi/ompi/issues/5964
  - https://github.com/openucx/ucx/issues/5469
  - https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/init.c
examples:
  - "libibverbs: Warning: Driver mlx5 does not support the kernel ABI of 2 (supports 1 to 1) for device /sys/class/infiniband/mlx5_0"
  - "ib_md.c:1945 UCX  ERROR ibv_query_device(mlx5_2) returned 38: Function not implemented"
