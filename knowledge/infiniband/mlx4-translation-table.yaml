title: The mlx4 driver's memory translation table is the wrong size
match:
  - Failed to allocate mtts for
  - Failed to initialize memory region table
cause: On ConnectX-2 and -3, `log_num_mtt` and `log_mtts_per_seg` fix how much memory can be registered. Too small, it runs out, soonest on a virtual function; too large, the driver cannot load.
steps:
  - do: Registrable memory is 2^log_num_mtt x 2^log_mtts_per_seg x 4 KB, and should be about twice the RAM.
    run: grep . /sys/module/mlx4_core/parameters/log_*mtt*
changes:
  - by: admin
    do: Remove any oversized `log_num_mtt` or `log_num_mpt`, size the table through the segment, and reboot.
    file: /etc/modprobe.d/mlx4.conf
    set: options mlx4_core log_mtts_per_seg={exponent}
    values: {exponent: "from 1 to 7; each step doubles the memory"}
    basis: suggested
sources: https://lore.kernel.org/linux-rdma/20100203124200.GA30979@mtls03/
examples: "mlx4_core 0000:3b:00.0: Failed to allocate mtts for 512 pages(order 9)"
