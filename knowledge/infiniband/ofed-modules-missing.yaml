title: MLNX_OFED's modules were not built for the running kernel
match:
  - "Loading HCA driver and Access Layer: [FAILED]"
  - Failed loading kernel module mlx5_ib
  - "Module mlx5_core does not exist, skipping"
  - "Module mlx4_core does not exist, skipping"
  - which is not a part of MLNX
symptoms:
  - InfiniBand disappeared after a kernel update and openibd fails to start
  - ib0 is gone and mlx5 modules do not load on the new kernel
  - Mellanox OFED stopped working after yum update and reboot
  - no InfiniBand on the nodes since the OS patches
cause: The kernel changed, so openibd finds no modules or only the distribution's, which cannot be mixed with its own.
steps:
  - by: admin
    do: Compare the kernel with the module's origin, and read why it would not load.
    run: uname -r; modinfo -n mlx5_core; dmesg -T | tail
changes:
  - by: admin
    do: Rebuild with `mlnxofedinstall --add-kernel-support` (or through DKMS), regenerate the initramfs with `dracut -f`, and reboot.
    basis: suggested
sources:
  - https://github.com/BarrinXu/FaaSMem/issues/1
  - https://github.com/Mellanox/doca-driver-build/issues/52
  - https://github.com/Azure/azhpc-images/pull/119
examples: "Loading HCA driver and Access Layer:                       [FAILED]"
