title: A Mellanox adapter or its transceiver is overheating
match:
  - High temperature on sensors with bit set
  - Cable error, High Temperature
  - "synd 0x10: High temperature"
symptoms:
  - ConnectX adapter gets very hot and drops off in a desktop case
cause: The card gets too little air, and will shut its port or itself down. These cards need a server's forced airflow.
steps:
  - by: admin
    do: Read the chip's temperature, and check the fans.
    run: mget_temp -d {device}
changes:
  - by: admin
    do: Raise the fan speed, refit air baffles, or move the card to a cooler slot.
    basis: suggested
sources: https://github.com/torvalds/linux/blob/02039fb659b366011f55b15890136754f3d82e2d/drivers/net/ethernet/mellanox/mlx5/core/events.c
examples: "mlx5_core 0000:3b:00.0: Port module event[error]: module 0, Cable error, High Temperature"
