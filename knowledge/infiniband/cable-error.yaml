title: The adapter rejected its cable or transceiver
match: "Port module event[error]: module"
gives_way_to: infiniband/adapter-overheated
cause: The module is faulty, badly seated or unsupported, or draws more power than the port allows; the end of the line says which.
steps:
  - by: admin
    do: Read the module's identity and state.
    run: mlxlink -d {device} -m
changes:
  - by: admin
    do: Reseat it, or replace it with one on the adapter's supported list.
    basis: suggested
sources: https://github.com/torvalds/linux/blob/02039fb659b366011f55b15890136754f3d82e2d/drivers/net/ethernet/mellanox/mlx5/core/events.c
examples: "mlx5_core 0000:3b:00.0: Port module event[error]: module 0, Cable error, Power budget exceeded"
