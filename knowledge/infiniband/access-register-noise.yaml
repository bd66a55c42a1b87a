title: Something keeps reading a register that this mlx5 function lacks
weight: warning
match: "ACCESS_REG(0x805) op_mod({modifier}) failed"
cause: A monitoring agent or ethtool polls counters that this port or firmware does not support. It is harmless to traffic, but floods the log.
steps:
  - by: admin
    do: Find the process by the pid in the message.
    run: ps -fp {pid}
changes:
  - by: admin
    do: Leave that device out of the exporter's or agent's collection, or update the firmware.
    basis: reported
sources: https://github.com/leptonai/gpud/issues/1164
examples: "mlx5_core 0000:3b:00.0: mlx5_cmd_out_err:808:(pid 4410): ACCESS_REG(0x805) op_mod(0x1) failed, status bad parameter(0x3)"
