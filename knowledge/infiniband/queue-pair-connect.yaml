title: Two RDMA ports could not be connected to each other
match:
  - "Failed to modify QP {number} to RTR"
  - Failed to modify QP to RTR
  - Failed to modify QP to RTS
  - Unable to Connect the HCA's through the link
  - "ibv_modify_qp failed"
  - "Failed to modify QP to INIT"
  - "ibv_modify_qp(DCI, {state}) failed"
  - "error modifying QP to RTR"
  - "error modifying QP to RTS"
  - "error modifying DCT to RTR"
  - "error modifying DCI QP to RTR"
  - "Failed to modify UD QP to RTR"
gives_way_to:
  - "nccl/modify-qp"
symptoms:
  - RoCE nodes ping each other but ib_write_bw cannot connect
  - RoCE only works when I choose another GID index
cause: The peer's address cannot be used from this port. On RoCE, the GID index is wrong or there is no IP route; otherwise one end is InfiniBand and the other Ethernet, or the card is iWARP.
steps:
  - do: On both nodes, compare link layers and find the RoCE v2 GID that holds the interface's IP address. Then ping the peer over that interface.
    run: ibv_devinfo | grep -E 'hca_id|state|link_layer'; show_gids
changes:
  - by: user
    do: Name the device and GID on both sides (`-d mlx5_0 -x 3` in perftest, `-g` in ibv_rc_pingpong), or let RDMA CM choose with `-R`, which iWARP requires.
    basis: suggested
sources:
  - https://github.com/k8snetworkplumbingwg/sriov-network-device-plugin/issues/342
  - https://github.com/linux-rdma/perftest/issues/132
  - https://github.com/openucx/ucx/blob/master/src/uct/ib/rc/base/rc_iface.c
examples: "Failed to modify QP 412 to RTR\n Unable to Connect the HCA's through the link"
