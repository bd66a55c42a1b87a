title: NCCL is pairing InfiniBand with Ethernet adapters
match:
  - Attempted to connect incompatible devices
  - Attempted to merge incompatible devices
  - Try selecting NICs of only one link type
  - phrase: "Detected mixed local Net device counts across ranks"
    unless: ["Ignoring due to NCCL_IGNORE_NET_MISMATCH"]
  - "device is incompatible with the local"
cause: The nodes have adapters of both link types, or different numbers of working ones, and NCCL uses all that it finds.
steps:
  - do: Compare link layers and states on each node.
    run: ibstat | grep -E "^CA|State|Link layer"
changes:
  - by: user
    do: Name adapters of one type, and report any that is down.
    file: job script
    set: export NCCL_IB_HCA={adapters}
    values: {adapters: "a list such as mlx5_0,mlx5_1"}
    basis: upstream
sources: https://github.com/NVIDIA/nccl/blob/master/src/transport/net_ib/connect.cc
examples: "NCCL WARN NET/IB : Attempted to merge incompatible devices: [0]mlx5_0:1/IB and [1]mlx5_1:1/RoCE."
