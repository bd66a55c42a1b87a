title: NCCL cannot connect an RDMA queue pair
match: Call to ibv_modify_qp failed
cause: On RoCE the GID index is wrong, or the chosen adapters have no route to each other. Storage and management adapters are often picked by mistake.
steps:
  - do: On both nodes, see which adapters are up and which GIDs are RoCE v2 with an address.
    run: ibstat; show_gids
changes:
  - by: user
    do: From NCCL 2.21, leave `NCCL_IB_GID_INDEX` unset. Before that, set it to the RoCE v2 index.
    basis: upstream
  - by: user
    do: Name only the compute fabric's adapters.
    file: job script
    set: export NCCL_IB_HCA={adapters}
    values: {adapters: "a list such as mlx5_0,mlx5_1"}
    basis: suggested
sources: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/networking_troubleshooting.rst
examples: "NCCL WARN Call to ibv_modify_qp failed with error Invalid argument"
