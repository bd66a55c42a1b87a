title: A Mellanox adapter's firmware refused a command
weight: broad
match:
  - "op_mod({modifier}) failed, status"
  - phrase: "failed: fw status ="
    with_any: [mlx4_core]
unless: ACCESS_REG(0x805)
cause: The driver asked for something that this firmware does not support (bad parameter, bad operation) or has no room for (limits exceeded, no resources).
steps:
  - by: admin
    do: See whether a job failed at that moment, and note the command, syndrome and firmware version for the vendor.
    run: ibstat | grep Firmware
changes:
  - by: admin
    do: Install the firmware that the driver's release notes name. For resource limits, look for a leak with `rdma resource show`.
    basis: suggested
sources:
  - https://github.com/leptonai/gpud/issues/1164
  - https://github.com/clustervision/trinity/issues/219
examples: "mlx5_core 0000:3b:00.0: mlx5_cmd_check:810:(pid 4410): CREATE_MKEY(0x200) op_mod(0x0) failed, status limits exceeded(0x8), syndrome (0x59c8a4)"
