title: A Mellanox adapter's firmware has crashed or stopped answering
match:
  - device's health compromised
  - Will cause a leak of a command resource
  - phrase: No done completion
    with_any: [mlx5_core]
  - phrase: firmware internal error
    with_any: [mlx5_core]
  - phrase: unrecoverable hardware error
    with_any: [mlx5_core]
  - phrase: health recovery failed
    with_any: [mlx5_core]
  - phrase: Internal error detected
    with_any: [mlx4_core]
gives_way_to: infiniband/adapter-overheated
cause: The driver lost the firmware's heartbeat or its commands timed out. Jobs and file systems on this adapter will fail. Old firmware, heat and PCIe faults are the usual reasons.
steps:
  - by: admin
    do: Read the first error and its `synd` line, look for PCIe errors beside it, and note the firmware version.
    run: dmesg -T | grep -E 'mlx[45]|AER' | head -60; ibstat | grep Firmware
changes:
  - by: admin
    do: Drain and power-cycle the node, then update the firmware. If it recurs, reseat or replace the card.
    basis: suggested
sources:
  - https://github.com/torvalds/linux/blob/0144a95e2ad53a40c62148f44fb0c1f9d2a0d1e9/drivers/net/ethernet/mellanox/mlx5/core/health.c
  - https://github.com/openucx/ucx/issues/7738
  - https://docs.nvidia.com/networking/display/MLNXOFEDv495100/Reset+Flow
examples: "mlx5_core 0000:3b:00.0: poll_health:739:(pid 0): device's health compromised - reached miss count"
