title: RDMA devices have different names on different nodes
symptoms:
  - mlx5_0 is now called ibp59s0 or rocep after the upgrade
  - InfiniBand device names changed after reinstalling OFED or rdma-core
  - the active HCA is mlx5_0 on some nodes and mlx5_2 on others
  - adapter numbering swaps between reboots and breaks UCX_NET_DEVICES
cause: rdma-core's udev rule names devices after their PCI slot, while kernel names such as `mlx5_0` follow the order of probing. A new driver stack or another card changes them.
steps:
  - do: Compare the names, ports and network interfaces on two nodes.
    run: rdma link
changes:
  - by: user
    do: Unset `UCX_NET_DEVICES` and `NCCL_IB_HCA`, or set them for each node from what it has.
    basis: suggested
  - by: admin
    do: Use one naming policy everywhere. Copy `60-rdma-persistent-naming.rules` to /etc/udev/rules.d and choose `NAME_KERNEL` for the old names or `NAME_PCI` for stable ones. It takes effect at the next boot.
    basis: upstream
sources: https://github.com/linux-rdma/rdma-core/blob/master/Documentation/udev.md
