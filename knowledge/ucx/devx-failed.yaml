title: The adapter's firmware or driver refused a UCX DEVX call
match:
  - "mlx5dv_devx_obj_create({object}) failed"
  - "mlx5dv_devx_obj_modify({object}) failed"
  - "mlx5dv_devx_qp_modify({object}) failed"
  - "mlx5dv_devx_create_event_channel({device}) failed"
  - mlx5dv_devx_alloc_uar
  - DEVX requested but not supported
  - "mlx5dv_devx_general_cmd({command...}) failed"
  - "mlx5dv_devx_subscribe_devx_event({event}) failed"
  - "mlx5dv_devx_qp_query({object}) failed"
  - "mlx5dv_devx_obj_query({object}) failed"
gives_way_to: infiniband/memlock-limit
cause: UCX drives mlx5 adapters directly through DEVX. That fails with old or stuck firmware, with a kernel module that does not match the libraries, or when the adapter's resources are used up.
steps:
  - do: On the node, look for firmware time-outs, and see where the module comes from.
    run: dmesg -T | grep mlx5 | tail; modinfo -n mlx5_ib
changes:
  - by: user
    do: Use ordinary verbs.
    file: job script
    set: export UCX_IB_MLX5_DEVX=n
    basis: suggested
  - by: admin
    do: Update the firmware, and install the driver and libraries from one release.
    basis: suggested
sources:
  - https://github.com/openucx/ucx/issues/7738
  - https://github.com/openucx/ucx/issues/6906
examples: "ib_mlx5_dv.c:164 UCX  ERROR mlx5dv_devx_obj_create(QP) failed, syndrome 0: Resource temporarily unavailable"
