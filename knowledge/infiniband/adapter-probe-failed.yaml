title: The Mellanox driver could not start the adapter
match:
  - in pre-initializing state, aborting
  - mlx5_load_one failed with error code
  - mlx5_init_one failed with error code
  - "mlx5_core: probe of {bus} failed with error"
  - "mlx4_core: probe of {bus} failed with error"
gives_way_to: [infiniband/mlx4-translation-table, infiniband/adapter-firmware-failed]
cause: Error -110 or -16 means that the firmware did not come up, -22 usually that driver and firmware do not suit each other, and -12 that memory or PCI address space is short.
steps:
  - by: admin
    do: Read the lines before the failure.
    run: dmesg -T | grep -E 'mlx[45]|BAR'
changes:
  - by: admin
    do: Power the node fully off and on, then bring firmware and driver to matching releases. For address space, enable above-4G decoding in the BIOS or configure fewer virtual functions.
    basis: suggested
sources:
  - https://github.com/pocopico/rp-ext/issues/129
  - https://github.com/Mellanox/mstflint/issues/448
examples: "mlx5_core 0000:3b:00.0: Firmware over 120000 MS in pre-initializing state, aborting"
