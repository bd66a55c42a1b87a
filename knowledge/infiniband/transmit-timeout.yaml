title: A Mellanox interface's send queue stopped moving
match:
  - phrase: TX timeout detected
    with_any: [mlx5_core]
  - "(mlx5_core): transmit queue {queue} timed out"
  - "(mlx4_core): transmit queue {queue} timed out"
  - "transmit timeout: latency {time} msecs"
cause: The adapter did not finish sending in time, because of a lost interrupt, stuck firmware, or a switch that keeps pausing the link.
steps:
  - by: admin
    do: Look for firmware errors at the same moment, and for pause counters that grow.
    run: dmesg -T | grep mlx | tail -40; ethtool -S {interface} | grep pause
changes:
  - by: admin
    do: Update the firmware and driver. If pauses are the cause, find the host or switch port that sends them.
    basis: suggested
sources: https://github.com/heidsoft/devops/issues/67
examples: "mlx5_core 0000:3b:00.0 ens1f0: TX timeout detected"
